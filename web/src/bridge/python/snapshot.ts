// Python's memory as it is after the engine's imports, kept so that a later start can skip them.
// It holds nothing of the player's. It is only a cache, so a failure to read or write is ignored.
import { deleteDB, type IDBPDatabase, openDB } from "idb";

// A database of its own, so that its megabytes never hold up a write of the save.
const DATABASE = "four-rivers-engine";
const STORE = "snapshots";

async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>) {
  const database = await openDB(DATABASE, 1, { upgrade: (made) => made.createObjectStore(STORE) });
  return work(database).finally(() => database.close());
}

/** The snapshot that this build has made, if there is one. */
export function readSnapshot(build: string): Promise<ArrayBuffer | undefined> {
  return withDatabase(async (database) => {
    const memory: Blob | undefined = await database.get(STORE, build);
    return memory?.arrayBuffer();
  }).catch(() => undefined);
}

/** It takes the place of any other build's. */
export async function keepSnapshot(build: string, memory: Uint8Array<ArrayBuffer>): Promise<void> {
  await withDatabase(async (database) => {
    await database.clear(STORE);
    await database.put(STORE, new Blob([memory]), build);
  }).catch(() => {});
}

export async function forgetSnapshot(): Promise<void> {
  try {
    await deleteDB(DATABASE);
  } catch {
    // Where storage is blocked there is none to forget.
  }
}
