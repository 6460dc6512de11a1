import { settings } from "./settings.svelte.ts";

/** The key that the game may act on, with letters in lower case; or null if it is not the game's. */
export function gameKey(event: KeyboardEvent): string | null {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  const taken = target instanceof Element && target.closest("dialog, input, select");
  if (taken || ctrlKey || metaKey || altKey) return null;
  if (key.length > 1) return key;
  return settings.letterKeys ? key.toLowerCase() : null;
}
