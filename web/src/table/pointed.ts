// What the game points at on a table, and so must keep in sight. No DOM.
import type { Cell, TileView } from "#generated/protocol.ts";
import type { Trace } from "./effects/overlay.ts";
import type { Glow } from "./Tile.svelte";

// These follow from the player's own choice, and must not move the table under the hand.
const PLAYERS_OWN: (Glow | undefined)[] = [undefined, "chosen", "armed", "kin"];

/** The cells of each path and of each lit tile, under a name that lasts as long as the mark. */
export function pointedAt(
  tiles: TileView[],
  glows: ReadonlyMap<number, Glow> | undefined,
  traces: Trace[],
): Map<string, Cell[]> {
  const lit = tiles.filter(({ id }) => !PLAYERS_OWN.includes(glows?.get(id)));
  return new Map([
    ...lit.map(({ id, cell }): [string, Cell[]] => [`${glows?.get(id)} ${cell}`, [cell]]),
    ...traces.map(({ ink, path }): [string, Cell[]] => [`${ink} ${path}`, path]),
  ]);
}
