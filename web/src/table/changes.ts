import type { BoardView, Cell } from "#generated/protocol.ts";
import type { Burst } from "./effects/overlay.ts";

function heldOn({ tiles, ice }: BoardView): Map<string, [Cell, Burst]> {
  const held = tiles.filter((tile) => tile.held);
  const all = [
    ...held.map(({ cell, mark }): [Cell, Burst] => [cell, mark === "ice" ? "thaw" : "unlock"]),
    ...ice.map((cell): [Cell, Burst] => [cell, "thaw"]),
  ];
  return new Map(all.map((entry) => [String(entry[0]), entry]));
}

/** What was freed between two views of a table, and the pair that came back, if just one did. */
export function changes(before: BoardView, after: BoardView): [Cell, Burst][] {
  const stillHeld = heldOn(after);
  const freed = [...heldOn(before)].filter(([cell]) => !stillHeld.has(cell));
  const back =
    after.tiles.length === before.tiles.length + 2
      ? after.tiles.filter(({ id }) => !before.tiles.some((tile) => tile.id === id))
      : [];
  return [
    ...freed.map(([, entry]) => entry),
    ...back.map(({ cell }): [Cell, Burst] => [cell, "return"]),
  ];
}
