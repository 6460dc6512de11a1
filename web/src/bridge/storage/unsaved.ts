// What a page that is closing has shown and not yet stored. IndexedDB may be cut off in the middle
// of a write, and localStorage is written at once.
import type { SaveChange, Tap } from "#generated/protocol.ts";
import { household, ownKey } from "../../players/household.svelte.ts";

const KEY = ownKey("unsaved");

export interface Unsaved {
  /** The stored version that `change` applies to, unless a write under way has since finished. */
  version: string;
  /** The tab that left this, and its count of changes, which tell whether that write holds them. */
  tab: string;
  changes: number;
  change: SaveChange | null;
  /** The taps that the engine has yet to answer. */
  taps: Tap[];
}

/** What the last page left, if it is newer than the stored save, whose last write is `written`. */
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
    if (unsaved && !household.isDeleted) localStorage.setItem(KEY, JSON.stringify(unsaved));
    else localStorage.removeItem(KEY);
  } catch {
    // The write to IndexedDB may still be in time.
  }
}
