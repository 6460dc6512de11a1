import type { IDBPDatabase } from "idb";
import type { SaveChange, View } from "#generated/protocol.ts";
import { STORE, shelf } from "./shelf.ts";

const BEST = "best/";
// This module's address holds the hash of the build, and a view is only good for its own build.
const BUILD = import.meta.url;

/** The engine's save, with a revision that counts the writes. */
export type Save = Record<string, unknown> & { games?: Record<string, unknown> };

export interface Stored {
  current: unknown;
  previous: unknown;
  /** What was on screen at the last write, to show while the engine starts. */
  view: View | null;
}

/** Another tab has saved since this one last read or wrote. */
export class StaleRevision extends Error {}

function revisionOf(save: unknown): number {
  const revision = (save as Save | null | undefined)?.revision;
  return Number.isSafeInteger(revision) ? (revision as number) : 0;
}

/** The save in IndexedDB. A write is refused unless it follows the revision that is stored. */
export class SaveStore {
  #database: IDBPDatabase | undefined;
  #revision = 0;
  #damaged = false;
  #save: Save = {};
  /** Best records that no write has stored yet, by ranking. */
  readonly #bests = new Map<string, unknown>();

  async read(): Promise<Stored> {
    this.#database ??= await shelf();
    const { store } = this.#database.transaction(STORE);
    const [current, previous, shown] = await Promise.all(
      ["current", "previous", "view"].map((key) => store.get(key)),
    );
    this.#revision = revisionOf(current);
    this.#damaged = false;
    const fresh = shown?.build === BUILD && shown.revision === this.#revision;
    return { current, previous, view: fresh ? JSON.parse(shown.view) : null };
  }

  /** The next write keeps both stored saves under keys of their own. */
  setAside(): void {
    this.#damaged = true;
  }

  /** The save that the engine is given, to which its changes apply. */
  startFrom(save: unknown): void {
    this.#save = { games: (save as Save | null)?.games };
  }

  game(slot: string): unknown {
    return this.#save.games?.[slot];
  }

  /** The best record of each ranking that this device has played. */
  async bests(): Promise<Record<string, unknown>> {
    const unstored = [...this.#bests];
    const range = IDBKeyRange.bound(BEST, `${BEST}\uffff`);
    const store = this.#database?.transaction(STORE).store;
    const [keys = [], records] = await Promise.all([
      store?.getAllKeys(range),
      store?.getAll(range),
    ]);
    const stored = keys.map((key, place) => [String(key).slice(BEST.length), records?.[place]]);
    return Object.fromEntries([...stored, ...unstored]);
  }

  async write({ fields, slots, games, bests }: SaveChange, view: View): Promise<void> {
    const kept = slots.map((slot) => [slot, games[slot] ?? this.game(slot)]);
    const save = { ...this.#save, ...fields, games: Object.fromEntries(kept) };
    this.#save = save;
    for (const [ranking, record] of Object.entries(bests)) this.#bests.set(ranking, record);
    const unstored = [...this.#bests];
    if (!this.#database) throw new Error("The browser's storage did not open.");
    // Transactions on one store run in the order they were opened, so each sees the one before.
    const { store, done } = this.#database.transaction(STORE, "readwrite");
    const write = async () => {
      const current = await store.get("current");
      if (revisionOf(current) !== this.#revision) throw new StaleRevision();
      const revision = this.#revision + 1;
      const keptAs = this.#damaged ? `damaged-${Date.now()}` : "previous";
      const previous = this.#damaged ? await store.get("previous") : undefined;
      // Text is stored in a fraction of the time that so many small objects take.
      const shown = JSON.stringify({ ...view, sheet: null });
      await Promise.all([
        previous === undefined || store.put(previous, `before-${keptAs}`),
        current === undefined || store.put(current, keptAs),
        store.put({ ...save, revision }, "current"),
        store.put({ build: BUILD, revision, view: shown }, "view"),
        ...unstored.map(([ranking, record]) => store.put(record, BEST + ranking)),
      ]);
      await done;
      for (const [ranking, record] of unstored) {
        if (this.#bests.get(ranking) === record) this.#bests.delete(ranking);
      }
      // Browsers may otherwise clear the save when the disk runs low. They are free to say no.
      if (revision === 1) void navigator.storage?.persist?.();
      this.#revision = revision;
      this.#damaged = false;
    };
    await Promise.all([write(), done]);
  }
}
