import { expect, test } from "vitest";
import type { GameView, View } from "#generated/protocol.ts";
import { effectOfChange, moodOf } from "../../src/audio/cues.ts";
import { game, pair } from "../views.ts";

const viewOf = (fields: object) => ({ game: game(fields) }) as View;

test("the mood follows what is on screen", () => {
  const campaign = viewOf({ music: "amur" });
  expect(moodOf("continue", true, campaign)).toEqual(["amur", 0]);
  expect(moodOf("map", false, campaign)).toEqual(["calm", 0]);
  expect(moodOf("stage/pearl-03", false, campaign)).toEqual(["pearl", 0]);
  expect(moodOf("zen", true, viewOf({ music: "still" }))).toEqual(["still", 0]);
  expect(moodOf("zen", false, viewOf({ music: "still" }))).toEqual(["calm", 0]);
});

test.each([
  [0, 0],
  [150_000, 1],
])("after %d ms of a race its urgency is %d", (elapsed_ms, urgency) => {
  const race = viewOf({ music: "race", clock: { limit_ms: 150_000, elapsed_ms } });
  expect(moodOf("continue", true, race)).toEqual(["race", urgency]);
});

test.each<[Partial<GameView>, string | null]>([
  [{}, null],
  [{ selected: 0 }, "choose"],
  [{ armed: true }, "fuse"],
  [{ hint: { pair: pair(0, 1), verdict: "winnable" } }, "hint"],
  [{ hint: { pair: pair(0, 1), verdict: "lost" } }, "warning"],
  [{ outcome: "won" }, "win"],
  [{ outcome: "lost" }, "defeat"],
  [{ id: "b", outcome: "won" }, null],
])("the change %j, which has no event, is heard as %s", (change, effect) => {
  expect(effectOfChange(game(), game(change), false)).toBe(effect);
});

test("putting a tile down is heard, unless an event has a sound for it", () => {
  expect(effectOfChange(game({ selected: 0 }), game(), false)).toBe("release");
  expect(effectOfChange(game({ selected: 0 }), game(), true)).toBeNull();
});
