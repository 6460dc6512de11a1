// The players of this browser. Each has a key of their own in localStorage, so that a tab that
// changes one player cannot write over another, and a damaged entry costs only a name.
const ENTRY = "four-rivers-player.";
/** The player who is there from the start, and whose storage is that of the releases before. */
export const FIRST = "first";

export interface Player {
  id: string;
  /** A player who has chosen none is "Player 1". */
  name?: string;
  /** Their place in the list. */
  order: number;
  /** Their account under `four-rivers play`. Without one, the page has to ask who they are. */
  account?: string;
  /** A tombstone stays for good, since a tab may wake up on this player at any time. */
  deleted?: "marked" | "erased";
}

/** It has the form of an account's id, and so can serve as one. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))]
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");

/** The name of a player's database, with which each of their keys in localStorage begins. */
export const storageOf = (id: string): string =>
  id === FIRST ? "four-rivers" : `four-rivers@${id}`;

const text = (value: unknown) => (typeof value === "string" && value) || undefined;

export function readPlayer(id: string): Player {
  try {
    const { name, order, account, deleted } = JSON.parse(localStorage.getItem(ENTRY + id) ?? "{}");
    return { id, name: text(name), order: Number(order) || 0, account: text(account), deleted };
  } catch {
    return { id, order: 0 };
  }
}

/** With the deleted ones. */
export function readRoster(): Player[] {
  const ids = new Set([FIRST]);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(ENTRY)) ids.add(key.slice(ENTRY.length));
  } catch {
    // Where storage is blocked there is one player.
  }
  return [...ids].map(readPlayer).sort((a, b) => a.order - b.order);
}

/** Returns whether it was stored. */
export function writePlayer({ id, ...entry }: Player): boolean {
  try {
    localStorage.setItem(ENTRY + id, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}
