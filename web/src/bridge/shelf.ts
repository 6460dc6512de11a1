import { type IDBPDatabase, openDB } from "idb";

export const STORE = "saves";
let opening: Promise<IDBPDatabase> | undefined;

/** The browser's storage for the game. It rejects where there is none. */
export async function shelf(): Promise<IDBPDatabase> {
  opening ??= openDB("four-rivers", 1, {
    upgrade: (database) => database.createObjectStore(STORE),
  });
  return opening;
}

/** Without storage nothing is recalled. */
export async function recall<Value>(key: string): Promise<Value | undefined> {
  try {
    return await (await shelf()).get(STORE, key);
  } catch {
    return undefined;
  }
}

/** Without storage the caller's own copy holds until the page closes. */
export async function keep(key: string, value: unknown): Promise<void> {
  try {
    await (await shelf()).put(STORE, value, key);
  } catch {
    // The save's own warning tells the player.
  }
}
