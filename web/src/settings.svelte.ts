const KEY = "four-rivers.settings";
const DEFAULTS = { lightKin: true, riverSense: true };

export type Setting = keyof typeof DEFAULTS;

function stored(): Partial<typeof DEFAULTS> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** Switches that stay on this device. */
export const settings = $state({ ...DEFAULTS, ...stored() });

export function toggle(setting: Setting): void {
  settings[setting] = !settings[setting];
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Without storage the switch still holds until the page closes.
  }
}
