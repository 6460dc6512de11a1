import { isLacquer, isScenery, isTileStyle, look } from "./art/look.svelte.ts";
import { ownKey } from "./players/household.svelte.ts";

const KEY = ownKey("settings");
const SWITCHES = {
  lightKin: true,
  riverSense: false,
  zenScore: false,
  remind: true,
  barsAbove: false,
  leftHanded: false,
  relaxed: false,
  letterKeys: true,
  toldToKeep: false,
  toldToBring: false,
};

export type Switch = keyof typeof SWITCHES;

function stored(): Partial<typeof SWITCHES & typeof look> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Only what has changed, since another tab or a later version may have stored the rest. */
function store(change: Partial<typeof SWITCHES & typeof look>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...change }));
  } catch {
    // Without storage the choice still holds until the page closes.
  }
}

/** Switches that stay on this device, as the look does. */
export const settings = $state({ ...SWITCHES });

function load(): void {
  const { style, lacquer, numerals, scenery, turnedGame, ...switches } = stored();
  look.numerals = numerals !== false;
  if (isTileStyle(style)) look.style = style;
  if (isLacquer(lacquer)) look.lacquer = lacquer;
  if (isScenery(scenery)) look.scenery = scenery;
  look.turnedGame = String(turnedGame ?? "");
  Object.assign(settings, switches);
}

load();
addEventListener("storage", ({ key }) => key === KEY && load());

export function toggle(setting: Switch): void {
  settings[setting] = !settings[setting];
  store({ [setting]: settings[setting] });
}

export function setLook(choice: Partial<typeof look>): void {
  Object.assign(look, choice);
  store(choice);
}
