import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

const STORE = "saves";
let opening: Promise<IDBPDatabase> | undefined;

export type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<
  unknown,
  [typeof STORE],
  typeof STORE,
  Mode
>;

async function attempt<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (store: Store<Mode>) => Promise<Result>,
): Promise<Result> {
  opening ??= openDB("four-rivers", 1, {
    upgrade: (database) => database.createObjectStore(STORE),
  });
  const transaction = (await opening).transaction(STORE, mode);
  const [result] = await Promise.all([work(transaction.objectStore(STORE)), transaction.done]);
  return result;
}

/**
 * One transaction on the browser's storage for the game. It rejects if storage is blocked or full.
 * A browser may close the connection at any time, as iOS does to a page in the background, so
 * after a failure it is tried once more on a new one.
 */
export async function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (store: Store<Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    return await attempt(mode, work);
  } catch {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
    return attempt(mode, work);
  }
}

/** A stored value, or undefined if there is none or storage fails. */
export function recall<Value>(key: string): Promise<Value | undefined> {
  return transact("readonly", (store) => store.get(key)).catch(() => undefined);
}

/** Store a value that is only a cache, and so ignore a failure. */
export async function keep(key: string, value: unknown): Promise<void> {
  await transact("readwrite", (store) => store.put(value, key)).catch(() => {});
}
