import { expect, test } from "vitest";
import { changes } from "../../src/table/changes.ts";
import { board, row, tile } from "../views.ts";

test("ice that melts thaws, a lock that opens unlocks, and what is still held does nothing", () => {
  const frozen = (id: number) => tile(id, "B1", { mark: "ice", held: true });
  const locked = tile(2, "C1", { mark: "lock", held: true });
  const before = board([frozen(0), frozen(1), locked], {
    ice: [
      [0, 5],
      [0, 6],
    ],
  });
  const after = board([tile(0, "B1"), frozen(1), tile(2, "C1")], { ice: [[0, 6]] });
  expect(changes(before, after)).toEqual([
    [[0, 0], "thaw"],
    [[0, 2], "unlock"],
    [[0, 5], "thaw"],
  ]);
});

const tiles = row("B1 B1 C1 C1 D1 D1");

test("one pair that comes back is shown returning", () => {
  expect(changes(board(tiles.slice(2)), board(tiles))).toEqual([
    [[0, 0], "return"],
    [[0, 1], "return"],
  ]);
});

test("a match, or a rewind of several pairs, shows nothing", () => {
  expect(changes(board(tiles), board(tiles.slice(2)))).toEqual([]);
  expect(changes(board(tiles.slice(4)), board(tiles))).toEqual([]);
});
