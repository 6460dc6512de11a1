// Each effect, made whole beforehand so that a tap has only to start it.

import { hertz, pentatonic } from "../music/notes.ts";
import type { Rng } from "../music/rng.ts";
import { INSTRUMENTS } from "./instruments.ts";
import {
  drawn,
  faded,
  hiss,
  mellow,
  mix,
  ping,
  RATE,
  scaled,
  shaped,
  silence,
  type Wave,
} from "./signal.ts";
import { bubble } from "./surroundings.ts";

/** A wave, its time in seconds and its gain. */
type Part = [Wave, number, number];

function blend(parts: Part[]): Wave {
  const whole = silence(Math.max(...parts.map(([wave, at]) => at + wave.length / RATE)));
  for (const part of parts) mix(whole, ...part);
  return whole;
}

const times = (count: number, part: (index: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => part(index));

function burst(seconds: number, hz: number, rng: Rng, rise = 0.001): Wave {
  const wave = shaped(hiss(seconds, hz, 0.7, rng), (time) => Math.exp((-5 * time) / seconds));
  return faded(wave, rise, seconds / 3);
}

/** The modes of a small block of bone and bamboo. */
const knock = (hz: number, rng: Rng) =>
  blend([
    [ping(hz, 0.06), 0, 1],
    [ping(hz * 1.58, 0.04), 0, 0.7],
    [ping(hz * 2.71, 0.025), 0, 0.45],
    [ping(hz * 0.37, 0.05), 0, 0.5],
    [burst(0.015, hz * 2, rng), 0, 0.8],
  ]);

const splash = (rng: Rng) =>
  blend([
    [burst(0.45, 2200, rng, 0.025), 0, 1],
    [ping(310, 0.12, 1.1), 0.01, 0.7],
    ...times(11, (i) => [bubble(rng.between(600, 2100), rng), 0.04 + i * 0.03, 0.5 - i / 28]),
  ]);

const swell = (seconds: number, hz: number, rng: Rng) =>
  faded(hiss(seconds, hz, 0.8, rng), seconds * 0.35, seconds * 0.65);

const metal = (hz: number, seconds: number, modes: number[]) =>
  blend(modes.map((mode, i) => [ping(hz * mode, seconds / (1 + i / 2)), 0, 1 / (1 + i) ** 1.3]));

const bell = (step: number) => metal(hertz(pentatonic(step)), 1.1, [1, 2.76, 5.4]);

/** A tone on a step of the scale, cut short, and read at the speed that puts it in tune. */
function tone(instrument: "guzheng" | "dizi", step: number, seconds: number, rng: Rng): Wave {
  const { wave, hz } = INSTRUMENTS[instrument](pentatonic(step), rng);
  const speed = (RATE * hertz(pentatonic(step))) / hz;
  const tuned = drawn(seconds, (time) => {
    const [whole, share] = [Math.floor(time * speed), (time * speed) % 1];
    return (wave[whole] ?? 0) * (1 - share) + (wave[whole + 1] ?? 0) * share;
  });
  return faded(tuned, 0, seconds / 2);
}

const run = (steps: number[], gap: number, rings: number, rng: Rng): Part[] =>
  steps.map((step, i) => [tone("guzheng", step, rings, rng), i * gap, 0.6]);

interface Recipe {
  peak: number;
  /** Written in D, and moved to the key of the music. */
  tuned?: true;
  parts(rng: Rng): Part[];
}

// In the order in which they are made: a player needs the first ones soonest.
const RECIPES = {
  choose: { peak: 0.2, parts: (rng) => [[knock(1500, rng), 0, 1]] },
  match: {
    peak: 0.42,
    parts: (rng) => [
      [knock(1050, rng), 0, 1],
      [knock(1260, rng), 0.032, 0.7],
      [splash(rng), 0.04, 0.8],
    ],
  },
  release: { peak: 0.14, parts: (rng) => [[knock(1000, rng), 0, 1]] },
  refusal: {
    peak: 0.3,
    parts: (rng) => [
      [knock(370, rng), 0, 1],
      [knock(290, rng), 0.11, 0.9],
    ],
  },
  deal: {
    peak: 0.22,
    parts: (rng) => times(14, (i) => [knock(rng.between(1000, 1600), rng), i * 0.042, 1 - i / 20]),
  },
  // The brass compass.
  hint: {
    peak: 0.24,
    tuned: true,
    parts: () => [
      [bell(8), 0, 0.8],
      [bell(10), 0.12, 1],
    ],
  },
  // The compass on a lost table: low, dull and falling, where a hint rings high and rises.
  warning: {
    peak: 0.26,
    tuned: true,
    parts: () =>
      [0, -2].map((step, i) => [metal(hertz(pentatonic(step)), 0.7, [1, 1.51, 2.02]), i * 0.2, 1]),
  },
  // Tiles tumble in a wave.
  shuffle: {
    peak: 0.34,
    parts: (rng) => [
      [swell(1.1, 800, rng), 0, 2.2],
      ...times(26, (i) => [
        knock(rng.between(800, 1700), rng),
        i * rng.between(0.026, 0.034),
        rng.between(0.25, 0.7),
      ]),
    ],
  },
  // The reed pipe steps down, and up again.
  undo: {
    peak: 0.18,
    tuned: true,
    parts: (rng) => [5, 3].map((step, i) => [tone("dizi", step, 0.2, rng), i * 0.13, 1]),
  },
  redo: {
    peak: 0.18,
    tuned: true,
    parts: (rng) => [3, 5].map((step, i) => [tone("dizi", step, 0.2, rng), i * 0.13, 1]),
  },
  rewind: {
    peak: 0.3,
    tuned: true,
    parts: (rng) => [
      ...run([8, 7, 6, 5, 4, 3, 2, 1, 0], 0.05, 0.7, rng),
      [swell(0.8, 1200, rng), 0, 0.5],
    ],
  },
  fuse: {
    peak: 0.16,
    parts: (rng) => [
      [faded(hiss(0.55, 3600, 1.5, rng), 0.004, 0.4), 0, 0.7],
      ...times(9, (i) => [burst(0.012, 2600, rng), i * rng.between(0.04, 0.055), 1]),
    ],
  },
  blast: {
    peak: 0.55,
    parts: (rng) => [
      [burst(0.14, 1500, rng), 0, 1.4],
      [burst(0.7, 260, rng), 0, 1],
      [ping(120, 0.35, -0.5), 0, 0.8],
      ...times(8, (i) => [burst(0.04, 2200, rng), 0.1 + i * rng.between(0.04, 0.06), 0.5]),
    ],
  },
  win: {
    peak: 0.45,
    tuned: true,
    parts: (rng) => [
      ...run([-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0.055, 0.8, rng),
      ...[-5, 0, 3, 5, 10].map((step, i): Part => {
        return [tone("guzheng", step, 2.4, rng), 0.78 + i * 0.018, 0.8];
      }),
      [tone("dizi", 10, 1.5, rng), 0.8, 0.4],
      [bell(10), 0.78, 0.4],
    ],
  },
  defeat: {
    peak: 0.36,
    tuned: true,
    parts: (rng) => [
      ...run([2, 1, 0, -1], 0.3, 1.6, rng),
      [metal(hertz(pentatonic(-6)), 2.6, [1, 1.51, 2.02, 2.74, 3.43, 4.6]), 0.9, 0.45],
    ],
  },
} satisfies Record<string, Recipe>;

export type Effect = keyof typeof RECIPES;
export const EFFECTS = Object.keys(RECIPES) as Effect[];

export function effect(name: Effect, rng: Rng): { wave: Wave; tuned: boolean } {
  const { parts, peak, tuned }: Recipe = RECIPES[name];
  return { wave: scaled(faded(mellow(blend(parts(rng))), 0, 0.01), peak), tuned: !!tuned };
}
