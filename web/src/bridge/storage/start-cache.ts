// What one start makes and the next can reuse: Python's memory after its imports, and the tiles'
// bitmaps. None of it is the player's, so a failure to read or write is ignored.
import { deleteDB, type IDBPDatabase, openDB } from "idb";

// A database of its own, so that its megabytes never hold up a write of the save.
const DATABASE = "four-rivers-cache";
const STORE = "made";

type Name = "snapshot" | "bitmaps";

async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>) {
  const database = await openDB(DATABASE, 1, { upgrade: (made) => made.createObjectStore(STORE) });
  return work(database).finally(() => database.close());
}

/** What is kept under the name, if this build made it. */
export function readCached<Value>(name: Name, build: string): Promise<Value | undefined> {
  return withDatabase(async (database) => {
    const kept = await database.get(STORE, name);
    // Under the development server an address has no hash, and so does not tell builds apart.
    return kept?.build === build && !import.meta.env.DEV ? kept.value : undefined;
  }).catch(() => undefined);
}

export async function keepCached(name: Name, build: string, value: unknown): Promise<void> {
  await withDatabase((database) => database.put(STORE, { build, value }, name)).catch(() => {});
}

export async function clearCached(): Promise<void> {
  try {
    await deleteDB(DATABASE);
  } catch {
    // Where storage is blocked there is nothing to clear.
  }
}
