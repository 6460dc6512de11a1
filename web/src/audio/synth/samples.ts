import { type Instrument, RANGES } from "../music/notes.ts";
import { Rng } from "../music/rng.ts";
import { EFFECTS, type Effect, effect } from "./effects.ts";
import { INSTRUMENTS } from "./instruments.ts";
import { RATE, type Wave } from "./signal.ts";
import { echo, rain, stream } from "./surroundings.ts";

export type Water = "stream" | "rain";

export interface Sample {
  name: Effect | Instrument | Water | "echo";
  wave: Wave;
  rate: number;
  /** The frequency of an instrument's tone. */
  hz?: number;
  /** Whether an effect follows the key of the music. */
  tuned?: boolean;
}

const SEMITONES_A_TONE = 5;

/** Everything that is ever played, for a context of the given sample rate. */
export function* samples(rate: number): Generator<Sample> {
  const rng = new Rng(4);
  for (const name of EFFECTS) yield { name, rate: RATE, ...effect(name, rng) };
  for (const name of Object.keys(RANGES) as Instrument[]) {
    const [low, high] = RANGES[name];
    for (let pitch = low + 2; pitch <= high + 2; pitch += SEMITONES_A_TONE)
      yield { name, rate: RATE, ...INSTRUMENTS[name](pitch, rng) };
  }
  yield { name: "stream", rate: RATE, wave: stream(rng) };
  yield { name: "rain", rate: RATE, wave: rain(rng) };
  for (const _side of ["left", "right"]) yield { name: "echo", rate, wave: echo(rate, rng) };
}
