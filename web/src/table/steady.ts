import type { TileView } from "#generated/protocol.ts";

type Field = TileView[keyof TileView];

const same = (a: Field, b: Field): boolean =>
  a === b ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((n, i) => n === b[i]));

function alike(a: TileView, b: TileView): boolean {
  for (const field in a) {
    if (!same(a[field as keyof TileView], b[field as keyof TileView])) return false;
  }
  return true;
}

/**
 * Each reply brings a new object for every tile. This gives back the last call's object for a tile
 * that is as it was, and the last call's list if all are, so that only what changed is redrawn.
 */
export function steadier(): (tiles: TileView[]) => TileView[] {
  let last: TileView[] = [];
  return (tiles) => {
    const known = new Map(last.map((tile) => [tile.id, tile]));
    const kept = tiles.map((tile) => {
      const old = known.get(tile.id);
      return old && alike(old, tile) ? old : tile;
    });
    if (kept.length !== last.length || kept.some((tile, at) => tile !== last[at])) last = kept;
    return last;
  };
}
