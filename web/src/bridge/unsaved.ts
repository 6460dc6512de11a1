// What a page that is closing has shown and not yet stored. IndexedDB may be cut off in the middle
// of a write, and localStorage is written at once.
import type { SaveChange, Tap } from "#generated/protocol.ts";

const KEY = "four-rivers.unsaved";

export interface Unsaved {
  /** It goes on from this version of the save, or from a write of this tab that was under way. */
  version: string;
  tab: string;
  changes: number;
  change: SaveChange | null;
  /** Those that the engine has yet to answer. */
  taps: Tap[];
}

export function readUnsaved(): Unsaved | null {
  try {
    const unsaved = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return Array.isArray(unsaved?.taps) ? unsaved : null;
  } catch {
    return null;
  }
}

export function writeUnsaved(unsaved: Unsaved | null): void {
  try {
    if (unsaved) localStorage.setItem(KEY, JSON.stringify(unsaved));
    else localStorage.removeItem(KEY);
  } catch {
    // The write to IndexedDB may still be in time.
  }
}
