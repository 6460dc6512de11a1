// Shares the tunes out among the instruments, with their ornaments and accompaniment.

import { type Bar, invent, type Phrase, vary, verse } from "./melody.ts";
import type { Lead, Mood } from "./moods.ts";
import { type Instrument, type Note, pentatonic, RANGES } from "./notes.ts";
import type { Rng } from "./rng.ts";

export interface Written extends Note {
  beat: number;
  beats: number;
}

const OCTAVE = 5;
// The one step of the scale that has no fifth above it.
const JUE = 2;
/** The turn, which is the third phrase, is the loudest. */
const FORCES = [0.75, 0.8, 0.95, 0.7];

/** An endless piece. A motif lasts a few verses, changing as it goes. */
export function* score(mood: Mood, rng: Rng): Generator<Written, never> {
  let motif = invent(mood, rng);
  let lead = mood.leads[0];
  let beat = 0;
  while (true) {
    for (const [place, phrase] of verse(motif, mood, rng).entries()) {
      const turn = place === 2;
      const part = new Arrangement(mood, rng, FORCES[place] ?? 1);
      const player = turn ? (mood.leads.find((other) => other !== lead) ?? lead) : lead;
      const sweeps = place % 2 === 0 && rng.happens(mood.glissando);
      const length = part.set(phrase, player, sweeps, place === 3);
      for (const note of part.notes) yield { ...note, beat: beat + note.beat };
      beat += length + mood.rest * (place === 3 ? 2 : 0.5);
    }
    motif = rng.happens(0.4) ? invent(mood, rng) : vary(motif, mood, rng);
    lead = rng.pick(mood.leads);
  }
}

/** The notes of one phrase. */
class Arrangement {
  readonly notes: Written[] = [];
  readonly #mood: Mood;
  readonly #rng: Rng;
  readonly #force: number;

  constructor(mood: Mood, rng: Rng, force: number) {
    this.#mood = mood;
    this.#rng = rng;
    this.#force = force;
  }

  /** Returns its length in beats. */
  set(phrase: Phrase, lead: Lead, sweeps: boolean, closes: boolean): number {
    const { beatsABar, figures, rest } = this.#mood;
    const figure = this.#rng.pick(figures);
    let beat = sweeps ? this.#glissando(phrase[0]?.[0]?.step ?? 0) : 0;
    for (const [place, bar] of phrase.entries()) {
      const last = place === phrase.length - 1;
      this.#tune(bar, lead, beat, 0.85 + 0.15 * Math.sin((Math.PI * place) / (phrase.length - 1)));
      const bass = this.#bassUnder(bar);
      if (last && closes && rest > 0) this.#chord("guzheng", bass, beat, 0.4);
      else
        for (const [at, steps] of figure)
          this.#add("guzheng", bass + steps, beat + at, 2.5, at === 0 ? 0.45 : 0.28);
      for (const at of this.#mood.strums) this.#chord("pipa", bass + OCTAVE, beat + at, 0.25);
      beat += beatsABar;
    }
    this.notes.sort((a, b) => a.beat - b.beat);
    return beat;
  }

  #tune(bar: Bar, lead: Lead, start: number, force: number): void {
    let beat = start;
    for (const { step, beats } of bar) {
      const long = beats >= 1.5;
      const adorned = beats >= 1 && this.#rng.happens(this.#mood.ornament);
      const from = (steps: number) => (adorned ? this.#pitch(step + steps) - this.#pitch(step) : 0);
      // A held note ends early, which leaves time for a breath.
      const held = bar.length === 1 ? beats * 0.75 : beats;
      if (lead === "dizi")
        this.#add(lead, step + OCTAVE, beat, held, force, {
          bend: from(1),
          shake: long ? 0.18 : 0,
        });
      else if (lead === "pipa") this.#add(long ? "roll" : lead, step, beat, held, force);
      // The left hand presses the string below up to the note, and shakes it.
      else
        this.#add(lead, step, beat, beats + 2, force, { bend: from(-1), shake: long ? 0.25 : 0 });
      beat += beats;
    }
  }

  #bassUnder(bar: Bar): number {
    const step = bar[0]?.step ?? 0;
    const root = (step + this.#mood.mode + 10) % OCTAVE === JUE ? step - JUE : step;
    return ((root + 12) % OCTAVE) - 7;
  }

  #chord(instrument: Instrument, bass: number, beat: number, force: number): void {
    for (const [i, steps] of [0, 3, 5].entries())
      this.#add(instrument, bass + steps, beat + i * 0.04, 4, force);
  }

  /** A sweep of the strings that swells into a step. Returns its length in beats. */
  #glissando(goal: number): number {
    const [strings, side] = [this.#rng.pick([7, 9, 11]), this.#rng.pick([1, -1])];
    const beats = this.#mood.beatsAMinute > 80 ? 2 : 1;
    const end = side > 0 ? Math.min(goal, 10 - strings) : Math.max(goal, strings - 7);
    for (let i = 0; i < strings; i++) {
      const share = i / strings;
      const beat = beats * (0.3 + 0.7 * share ** 0.8);
      this.#add("guzheng", end + side * (strings - i), beat, 1.5, 0.2 + 0.25 * share);
    }
    return beats;
  }

  #pitch(step: number): number {
    return this.#mood.key + pentatonic(this.#mood.mode + step);
  }

  #add(
    instrument: Instrument,
    step: number,
    beat: number,
    beats: number,
    force: number,
    ornament: Pick<Note, "bend" | "shake"> = {},
  ): void {
    const [low, high] = RANGES[instrument];
    let pitch = this.#pitch(step);
    while (pitch < low) pitch += 12;
    while (pitch > high) pitch -= 12;
    // No hand is quite even.
    this.notes.push({
      instrument,
      pitch,
      beat: beat + this.#rng.between(0, 0.02),
      beats,
      force: force * this.#force * this.#rng.between(0.88, 1),
      ...ornament,
    });
  }
}
