// Keeps the roster and the players' storage in step.
import { deleteDB } from "idb";
import { household, nameOf } from "./household.svelte.ts";
import { numbered } from "./names.ts";
import { readRoster, storageOf, writePlayer } from "./roster.ts";

// These begin as the first player's keys do, but are the whole browser's.
const SHARED_KEYS = ["four-rivers.start", "four-rivers.persistence-asked"];

/** Erase the storage of the players who are marked as deleted. What fails is left for a later page. */
export async function eraseDeleted(): Promise<void> {
  const marked = readRoster().filter(({ deleted }) => deleted === "marked");
  await Promise.allSettled(
    marked.map(async (player) => {
      const storage = storageOf(player.id);
      await deleteDB(storage);
      for (const key of Object.keys(localStorage))
        if (key.startsWith(`${storage}.`) && !SHARED_KEYS.includes(key))
          localStorage.removeItem(key);
      writePlayer({ ...player, deleted: "erased" });
    }),
  );
}

/** List again the players whose saves have outlived localStorage. */
export async function findUnlisted(): Promise<void> {
  const prefix = storageOf("");
  try {
    for (const { name = "" } of await indexedDB.databases()) {
      const [id, roster] = [name.slice(prefix.length), readRoster()];
      if (!name.startsWith(prefix) || roster.some((player) => player.id === id)) continue;
      writePlayer({ id, name: numbered(undefined, roster.map(nameOf)), order: roster.length });
      household.refresh();
    }
  } catch {
    // Firefox before 126 cannot list its databases.
  }
}
