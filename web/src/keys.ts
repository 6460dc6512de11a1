import { settings } from "./settings.svelte.ts";

/**
 * The key as a shortcut, with letters in lower case; or null if it is none, or has been acted on.
 * On a keyboard of another script, a letter is the Latin one that shares its key.
 */
export function shortcutOf(event: KeyboardEvent): string | null {
  const { key, code, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (defaultPrevented || ctrlKey || metaKey || altKey) return null;
  const otherScript = key === "Process" || /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  const name = (otherScript && code.match(/^Key([A-Z])$/)?.[1]) || key;
  if (name.length > 1) return name;
  return settings.letterKeys ? name.toLowerCase() : null;
}

/** The shortcut that the table may act on: none while a dialog or a field has the keyboard. */
export function gameKey(event: KeyboardEvent): string | null {
  const taken = event.target instanceof Element && event.target.closest("dialog, input, select");
  return taken ? null : shortcutOf(event);
}
