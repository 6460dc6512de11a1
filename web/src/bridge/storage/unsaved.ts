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

/** What was left, if it adds to the stored save of this version. `written` is its last write. */
export function readUnsaved(
  version: string,
  written: Pick<Unsaved, "tab" | "changes"> | undefined,
): Unsaved | null {
  try {
    const left: Unsaved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const hasTaps = left.taps.length > 0;
    const ahead = written?.tab === left.tab ? left.changes - written.changes : -1;
    return left.version === version || ahead > 0 || (ahead === 0 && hasTaps) ? left : null;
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
