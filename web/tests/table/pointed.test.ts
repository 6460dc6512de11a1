import { expect, test } from "vitest";
import { pointedAt } from "../../src/table/pointed.ts";
import { pair, row } from "../views.ts";

const tiles = row("B1 B1 C1 C1");

test("the player's own choice is not pointed at", () => {
  const glows = new Map([
    [0, "chosen"],
    [1, "kin"],
    [2, "armed"],
  ] as const);
  expect(pointedAt(tiles, glows, []).size).toBe(0);
  expect(pointedAt(tiles, undefined, []).size).toBe(0);
});

test("a hint's tile and its path are", () => {
  const { path } = pair(2, 3);
  const pointed = pointedAt(tiles, new Map([[2, "hinted"]]), [{ path, ink: "jade" }]);
  expect([...pointed.values()]).toEqual([[[0, 2]], path]);
});

test("a mark keeps its name until its glow changes", () => {
  const names = (glow: "hinted" | "blamed") => [
    ...pointedAt(tiles, new Map([[2, glow]]), []).keys(),
  ];
  expect(names("hinted")).toEqual(names("hinted"));
  expect(names("hinted")).not.toEqual(names("blamed"));
});
