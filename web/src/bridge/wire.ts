import type { BoardView, TileView } from "#generated/protocol.ts";

/**
 * Decodes the boards of `app/protocol/wire.py`, in which an unchanged tile is only its id.
 * What has not changed stays the same object, so Svelte does not redraw it.
 */
export class Wire {
  #tiles = new Map<number, TileView>();
  #text = "";
  #board: BoardView | undefined;

  /** The board with all its tiles. Call it with every reply's board, in order. */
  whole(sent: BoardView): BoardView {
    const parts: (TileView | number)[] = sent.tiles;
    const tiles = parts.map((part) => (typeof part === "number" ? this.#known(part) : part));
    const text = JSON.stringify({ ...sent, tiles: tiles.map(({ id }) => id) });
    const alike = text === this.#text && parts.every((part) => typeof part === "number");
    if (this.#board && alike) return this.#board;
    this.#tiles = new Map(tiles.map((tile) => [tile.id, tile]));
    this.#text = text;
    this.#board = { ...sent, tiles };
    return this.#board;
  }

  #known(id: number): TileView {
    const tile = this.#tiles.get(id);
    if (!tile) throw new Error(`The engine named tile ${id}, which it has not sent.`);
    return tile;
  }
}
