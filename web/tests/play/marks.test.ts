import { expect, test } from "vitest";
import type { Blocked, GameView, ReviewView } from "#generated/protocol.ts";
import { gameMarks, type Marks, reviewMarks } from "../../src/play/marks.ts";
import { board, game, pair, row } from "../views.ts";

const table = game({ board: board(row("B1 B1 B1 B1 C1 C1")) });
const hinted: GameView = { ...table, hint: { pair: pair(0, 1), verdict: "winnable" } };
const glows = (marks: Marks) => Object.fromEntries(marks.glows);
const inks = (marks: Marks) => marks.traces.map(({ ink }) => ink);

test("a chosen tile lights its kind, if the setting is on", () => {
  expect(glows(gameMarks(table, 4, true, null))).toEqual({ 4: "chosen", 5: "kin" });
  expect(glows(gameMarks(table, 4, false, null))).toEqual({ 4: "chosen" });
  expect(glows(gameMarks({ ...table, armed: true }, 4, false, null))).toEqual({ 4: "armed" });
});

test("the choice shows over a hint, and a hint over the kind", () => {
  const marks = gameMarks(hinted, 0, true, null);
  expect(glows(marks)).toEqual({ 0: "chosen", 1: "hinted", 2: "kin", 3: "kin" });
  expect(marks.traces).toEqual([{ path: pair(0, 1).path, ink: "jade" }]);
});

test("on a lost table a hint is red", () => {
  const marks = gameMarks({ ...hinted, will_jam: true }, null, true, null);
  expect([glows(marks), inks(marks)]).toEqual([{ 0: "blamed", 1: "blamed" }, ["red"]]);
});

test("a refusal shows what is in the way, or what would free the tile", () => {
  const { path } = pair(0, 2);
  const blocked: Blocked = { event: "blocked", path, blockers: [[0, 1]], charged: false };
  const marks = gameMarks(table, null, true, blocked);
  expect(glows(marks)).toEqual({ 0: "blamed", 2: "blamed" });
  expect(marks.traces).toEqual([{ path, blockers: [[0, 1]], ink: "red" }]);
  expect(glows(gameMarks(table, null, true, { event: "held", freers: [5] }))).toEqual({
    5: "freer",
  });
});

test("a review shows a mistake beside the better move", () => {
  const review = (more: object) =>
    reviewMarks({
      move: pair(0, 1),
      mistakes: [{ step: 2, better: pair(4, 5) }],
      ...more,
    } as ReviewView);
  expect(inks(review({ step: 1 }))).toEqual(["gold"]);
  expect(inks(review({ step: 2 }))).toEqual(["red", "jade"]);
  expect(glows(review({ step: 2 }))).toEqual({
    0: "blamed",
    1: "blamed",
    4: "hinted",
    5: "hinted",
  });
  expect(inks(review({ step: 1, done: "firecracker" }))).toEqual([]);
});
