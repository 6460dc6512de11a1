// Adding up the engine's changes to a save. No DOM.
import type { SaveChange } from "#generated/protocol.ts";

/** The engine's save. */
export type Save = Record<string, unknown> & { games?: Record<string, unknown> };

export function combined(first: SaveChange | null, then: SaveChange): SaveChange {
  const games = Object.entries({ ...first?.games, ...then.games });
  return {
    fields: { ...first?.fields, ...then.fields },
    slots: then.slots,
    games: Object.fromEntries(games.filter(([slot]) => then.slots.includes(slot))),
    bests: { ...first?.bests, ...then.bests },
  };
}

/** The fields that this version does not know stay as they are. */
export function changed(save: unknown, { fields, slots, games }: SaveChange): Save {
  const before: Save = Object(save);
  const kept = slots.map((slot) => [slot, games[slot] ?? before.games?.[slot]]);
  return { ...before, ...fields, games: Object.fromEntries(kept) };
}
