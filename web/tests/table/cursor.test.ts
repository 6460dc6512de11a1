import { expect, test } from "vitest";
import { inReadingOrder, moved, nearest, type Spot } from "../../src/table/cursor.ts";

// A letter is a tile, and its two cases are one kind. The middle row is empty.
const spots: Spot[] = ["a.b..c", "......", ".A..Bd"].flatMap((line, row) =>
  [...line].flatMap((letter, column): Spot[] =>
    letter === "."
      ? []
      : [{ id: letter.charCodeAt(0), kind: letter.toLowerCase(), place: [row, column] }],
  ),
);
const letterOf = (spot?: Spot) => spot && String.fromCharCode(spot.id);

test.each([
  ["a", "ArrowRight", "b"],
  ["c", "ArrowRight", "A"],
  ["d", "ArrowRight", undefined],
  ["A", "ArrowLeft", "c"],
  ["a", "ArrowLeft", undefined],
  ["b", "ArrowDown", "A"],
  ["c", "ArrowDown", "d"],
  ["B", "ArrowDown", undefined],
  ["B", "ArrowUp", "c"],
  ["b", "ArrowUp", undefined],
  ["d", "Home", "A"],
  ["a", "End", "c"],
  ["b", "k", "B"],
  ["B", "k", "b"],
  ["c", "k", "c"],
])("from %s, %s goes to %s", (from, key, to) => {
  const start = spots.find((spot) => letterOf(spot) === from) as Spot;
  expect(letterOf(moved(spots, start, key))).toBe(to);
});

test("reading order is by row, then by column", () => {
  expect(inReadingOrder(spots.toReversed()).map(letterOf).join("")).toBe("abcABd");
});

test("from an empty cell the cursor finds the nearest tile, if there is one", () => {
  expect(letterOf(nearest(spots, [1, 4]))).toBe("B");
  expect(nearest([], [1, 4])).toBeUndefined();
});
