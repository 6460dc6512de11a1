import type { Channel } from "./mixer.ts";

const KEY = "four-rivers.sound";

export const CHANNELS: Channel[] = ["music", "ambience", "effects"];

/** Volumes from 0 to 1, and the mute. They stay on this device. */
export const levels = $state({ music: 0.8, ambience: 0.8, effects: 0.9, muted: false });

try {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  for (const channel of CHANNELS) {
    const volume: unknown = stored[channel];
    if (typeof volume === "number" && volume >= 0 && volume <= 1) levels[channel] = volume;
  }
  levels.muted = stored.muted === true;
} catch {
  // What cannot be read leaves the defaults.
}

export function setLevels(change: Partial<typeof levels>): void {
  Object.assign(levels, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(levels));
  } catch {
    // Without storage the choice still holds until the page closes.
  }
}
