import { ownKey } from "../players/household.svelte.ts";
import type { Channel } from "./mixer.ts";

const KEY = ownKey("sound");

export const CHANNELS: Channel[] = ["music", "ambience", "effects"];

/** Volumes from 0 to 1, and the mute. They stay on this device. */
export const levels = $state({ music: 0.8, ambience: 0.8, effects: 0.9, muted: false });

/** What cannot be read leaves the defaults. */
function stored(): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

const before = stored();
for (const channel of CHANNELS) {
  const volume = before[channel];
  if (typeof volume === "number" && volume >= 0 && volume <= 1) levels[channel] = volume;
}
levels.muted = before.muted === true;

export function setLevels(change: Partial<typeof levels>): void {
  Object.assign(levels, change);
  try {
    // Another tab may have changed the others.
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...change }));
  } catch {
    // Without storage the choice still holds until the page closes.
  }
}
