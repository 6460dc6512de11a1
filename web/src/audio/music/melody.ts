// Tunes, in steps of the scale above the note on which they come to rest.

import type { Mood } from "./moods.ts";
import type { Rng } from "./rng.ts";

export type Bar = { step: number; beats: number }[];
export type Phrase = Bar[];

const [LOWEST, HIGHEST] = [-2, 7];
// In each of the modes used, the fifth is three steps up.
const FIFTH = 3;

/** A tune that would leave its range turns back. */
function within(step: number): number {
  if (step > HIGHEST) return 2 * HIGHEST - step;
  return step < LOWEST ? 2 * LOWEST - step : step;
}

const opening = (bar: Bar) => bar[0]?.step ?? 0;
const ending = (bar: Bar) => bar.at(-1)?.step ?? 0;

/** Mostly by steps, and turning back after a leap. */
export function invent(mood: Mood, rng: Rng): Bar {
  let step = rng.pick([0, 0, 2, FIFTH]);
  let heading = rng.pick([1, 1, -1]);
  return rng.pick(mood.rhythms).map((beats) => {
    const note = { step, beats };
    const stride = rng.pick([1, 1, 1, 2]);
    step = within(step + heading * stride);
    if (stride > 1 || rng.happens(0.3)) heading = -heading;
    return note;
  });
}

const moved = (bar: Bar, to: number, way = 1): Bar =>
  bar.map(({ step, beats }) => ({ step: within(to + way * (step - opening(bar))), beats }));

/** The same idea said another way: mirrored, in a new rhythm, or with added flowers. */
export function vary(bar: Bar, mood: Mood, rng: Rng): Bar {
  const way = rng.pick(["mirror", "rhythm", "flowers", "flowers"]);
  if (way === "mirror") return moved(bar, opening(bar), -1);
  if (way === "rhythm" || bar.length > 5)
    return rng.pick(mood.rhythms).map((beats, i) => ({
      step: bar[i]?.step ?? within(ending(bar) - 1 - i + bar.length),
      beats,
    }));
  const flowered = rng.pick(bar.filter(({ beats }) => beats >= 1));
  return bar.flatMap((note) => {
    if (note !== flowered) return [note];
    return [
      { step: note.step, beats: note.beats - 0.5 },
      { step: within(note.step + 1), beats: 0.25 },
      { step: note.step, beats: 0.25 },
    ];
  });
}

/** A bar that winds from one step to the neighbour of another, then that one held. */
function cadence(from: number, goal: number, mood: Mood, rng: Rng): Phrase {
  const rhythm = rng.pick(mood.rhythms);
  const neighbour = goal + (from >= goal ? 1 : -1);
  let last = from;
  const approach = rhythm.map((beats, i) => {
    const due = Math.round(from + ((neighbour - from) * (i + 1)) / rhythm.length);
    last = due === last && i < rhythm.length - 1 ? within(due + rng.pick([1, -1])) : due;
    return { step: last, beats };
  });
  return [approach, [{ step: goal, beats: mood.beatsABar }]];
}

/** Four phrases on a motif, in the old order: open, carry on, turn, and close. */
export function verse(motif: Bar, mood: Mood, rng: Rng): Phrase[] {
  const phrase = (bars: Bar[], goal: number) => [
    ...bars,
    ...cadence(ending(bars.at(-1) ?? motif), goal, mood, rng),
  ];
  const varied = () => vary(motif, mood, rng);
  const half = rng.pick([FIFTH, FIFTH, 1]);
  return [
    phrase([motif, moved(varied(), within(ending(motif) + 1))], half),
    // It starts on the note that the last ended on: "the fish bites the tail".
    phrase([moved(motif, half)], rng.pick([1, -2, 2])),
    phrase([moved(varied(), FIFTH), moved(motif, 5)], rng.pick([5, FIFTH, 6])),
    phrase([rng.happens(0.5) ? motif : varied()], 0),
  ];
}
