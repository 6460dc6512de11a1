import { expect, test } from "vitest";
import type { BoardView, TileView } from "#generated/protocol.ts";
import { Wire } from "../../src/bridge/wire.ts";
import { board, row, tile } from "../views.ts";

const tiles = row("B1 B1 C1 C1");
const sent = (parts: (TileView | number)[], more?: Partial<BoardView>) =>
  board(parts as TileView[], more);

function begun(): [Wire, BoardView] {
  const wire = new Wire();
  return [wire, wire.whole(board(tiles))];
}

test("an id stands for the very tile that was sent before", () => {
  const [wire] = begun();
  const fallen = tile(3, "C1", { cell: [1, 3] });
  const read = wire.whole(sent([2, fallen])).tiles;
  expect(read).toEqual([tiles[2], fallen]);
  expect(read[0]).toBe(tiles[2]);
});

test("a board is a new object only if something on it has changed", () => {
  const [wire, first] = begun();
  expect(wire.whole(sent([0, 1, 2, 3]))).toBe(first);
  const iced = wire.whole(sent([0, 1, 2, 3], { ice: [[0, 5]] }));
  expect(iced).not.toBe(first);
  expect(wire.whole(sent([0, 1, 2, tile(3, "D1")], { ice: [[0, 5]] }))).not.toBe(iced);
});

test("the id of a tile that has left the table is an error", () => {
  const [wire] = begun();
  wire.whole(sent([2, 3]));
  expect(() => wire.whole(sent([0, 2, 3]))).toThrow("tile 0");
});
