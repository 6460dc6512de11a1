import { expect, test } from "vitest";
import type { SaveChange } from "#generated/protocol.ts";
import { changed, combined } from "../../src/bridge/storage/changes.ts";

const save = { last: "zen", unknown: 7, games: { zen: "z0", daily: "d0", classic: "c0" } };
const first: SaveChange = {
  fields: { last: "daily", games_begun: 1 },
  slots: ["zen", "daily", "classic"],
  games: { zen: "z1", daily: "d1" },
  bests: { classic: "b1", torrent: "b1" },
};
const second: SaveChange = {
  fields: { last: "zen" },
  slots: ["zen", "classic"],
  games: { zen: "z2" },
  bests: { classic: "b2" },
};

test("a change keeps unknown fields and unchanged games, and drops the slots that it omits", () => {
  const before = structuredClone(save);
  expect(changed(save, second)).toEqual({
    last: "zen",
    unknown: 7,
    games: { zen: "z2", classic: "c0" },
  });
  expect(save).toEqual(before);
});

test("the first change makes a save from none", () => {
  expect(changed(null, { ...second, slots: ["zen"] })).toEqual({
    last: "zen",
    games: { zen: "z2" },
  });
});

test("two changes combined do what they do in turn", () => {
  const both = combined(first, second);
  expect(changed(save, both)).toEqual(changed(changed(save, first), second));
  expect(both.games).toEqual({ zen: "z2" });
  expect(both.bests).toEqual({ classic: "b2", torrent: "b1" });
  expect(combined(null, first)).toEqual(first);
});
