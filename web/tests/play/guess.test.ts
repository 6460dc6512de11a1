import { expect, test } from "vitest";
import { guessAfter } from "../../src/play/guess.ts";
import { board, game, pair, row, tile } from "../views.ts";

// The D1s match, but no path joins them. Tile 6 is frozen.
const table = game({
  board: board([...row("B1 B1 C1 C1 D1 D1"), tile(6, "B1", { held: true })]),
  pairs: [pair(0, 1), pair(2, 3)],
});

test.each([
  ["choosing a tile", [0], 0, null],
  ["putting it down", [0, 0], null, null],
  ["changing to another kind", [0, 2], 2, null],
  ["clearing a pair", [0, 1], null, pair(0, 1)],
  ["clearing it from its other end", [1, 0], null, pair(0, 1)],
  ["changing, then clearing", [0, 2, 3], null, pair(2, 3)],
  ["two tiles with no path", [4, 5], null, null],
  ["a held tile", [0, 6], 0, null],
  ["a tile that is not there", [0, 99], 0, null],
  ["a tile that has just gone", [0, 1, 0], null, pair(0, 1)],
  ["choosing after a pair", [0, 1, 2], 2, pair(0, 1)],
  ["a second pair, which waits for the engine", [0, 1, 2, 3], null, pair(0, 1)],
])("%s", (_, taps, selected, cleared) => {
  expect(guessAfter(table, taps)).toEqual({ selected, cleared });
});

test("it goes on from the tile that the view has chosen", () => {
  expect(guessAfter({ ...table, selected: 2 }, [3]).cleared).toEqual(pair(2, 3));
});

test("a blast is left to the engine", () => {
  expect(guessAfter({ ...table, armed: true }, [0, 1]).cleared).toBeNull();
});
