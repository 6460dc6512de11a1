// Chooses the music's mood for a screen, and a sound effect for each event.
import type { Event, GameView, River, View } from "#generated/protocol.ts";
import type { MoodName } from "./music/moods.ts";
import type { Effect } from "./synth/effects.ts";

const RIVERS: River[] = ["yangtze", "yellow", "pearl", "amur"];
/** A race quickens from when it has this long left. */
const RACE_MS = 120_000;

export const EVENT_EFFECTS: Partial<Record<Event["event"], Effect>> = {
  matched: "match",
  blasted: "blast",
  blocked: "refusal",
  held: "refusal",
  unspent: "refusal",
  too_dear: "refusal",
  dealt: "deal",
  shuffled: "shuffle",
  undone: "undo",
  redone: "redo",
  rewound: "rewind",
};

/** The effect for a change that has no event. `eventful` is whether an event came with it. */
export function effectOfChange(
  before: GameView,
  after: GameView,
  eventful: boolean,
): Effect | null {
  if (before.id !== after.id) return null;
  if (before.outcome === "playing" && after.outcome !== "playing")
    return after.outcome === "won" ? "win" : "defeat";
  if (eventful) return null;
  if (after.hint && String(after.hint.pair.tiles) !== String(before.hint?.pair.tiles))
    return after.hint.verdict === "lost" ? "warning" : "hint";
  if (after.armed !== before.armed) return after.armed ? "fuse" : "release";
  if (after.selected === before.selected) return null;
  return after.selected === null ? "release" : "choose";
}

/** The mood of a screen, and its urgency from 0 to 1. */
export function moodOf(screen: string, atTable: boolean, view: View | null): [MoodName, number] {
  const game = atTable ? view?.game : null;
  if (!game) {
    const briefed = RIVERS.find((river) => screen.toLowerCase().startsWith(`stage/${river}`));
    return [briefed ?? "calm", 0];
  }
  if (game.music !== "race") return [game.music, 0];
  const left = (game.clock.limit_ms ?? RACE_MS) - game.clock.elapsed_ms;
  return ["race", Math.min(1, Math.max(0, 1 - left / RACE_MS)) ** 1.5];
}
