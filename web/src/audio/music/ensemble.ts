import { Bank } from "../bank.ts";
import { type Channel, Mixer } from "../mixer.ts";
import type { Effect } from "../synth/effects.ts";
import type { Sample, Water } from "../synth/samples.ts";
import { playBuffer, playNote } from "../voice.ts";
import { Flow } from "../water.ts";
import { MOODS, type MoodName } from "./moods.ts";
import { pentatonic, ratio } from "./notes.ts";
import { Rng } from "./rng.ts";
import { score, type Written } from "./score.ts";

const WATER_LEVELS: Record<Water, number> = { stream: 0.13, rain: 0.055 };
/** At full urgency the music is faster by this share. */
const QUICKENING = 0.6;
/** Time for the last mood's notes to die away, since the next may be in another key. */
const CHANGE_SECONDS = 2;
const TOP_COMBO_STEP = 10;

/** All that sounds. It has no timer of its own, so it plays an offline context as well. */
export class Ensemble {
  readonly #bank = new Bank();
  readonly #context: BaseAudioContext;
  readonly #mixer: Mixer;
  readonly #rng: Rng;
  readonly #flows = new Map<Water, Flow>();
  #mood = MOODS.calm;
  #urgency = 0;
  #musicOn = true;
  /** The piece being played, with its next note and that note's time. */
  #piece: { notes: Generator<Written, never>; next: Written; at: number } | null = null;
  #quietUntil = 0;

  constructor(context: BaseAudioContext, seed: number) {
    this.#context = context;
    this.#mixer = new Mixer(context);
    this.#rng = new Rng(seed);
  }

  add(sample: Sample): void {
    const { name } = sample;
    const buffer = this.#bank.add(sample);
    if (name === "echo") this.#mixer.addEcho(buffer);
    if (name !== "stream" && name !== "rain") return;
    this.#flows.set(name, new Flow(this.#mixer.channels.ambience, buffer));
    this.#setWater();
  }

  setVolumes(volumes: Record<Channel, number>): void {
    this.#musicOn = volumes.music > 0;
    for (const channel of ["music", "ambience", "effects"] as const)
      this.#mixer.setVolume(channel, volumes[channel]);
  }

  /** `urgency` runs from 0 to 1. */
  setMood(name: MoodName, urgency: number): void {
    const mood = MOODS[name];
    if (mood === this.#mood && urgency === this.#urgency) return;
    if (mood !== this.#mood && this.#piece) {
      this.#piece = null;
      this.#quietUntil = this.#context.currentTime + CHANGE_SECONDS;
    }
    this.#mood = mood;
    this.#urgency = urgency;
    this.#setWater();
  }

  /** Schedule the notes that fall in the next so many seconds. */
  advance(ahead: number): void {
    if (!this.#musicOn) return;
    if (!this.#piece) {
      const notes = score(this.#mood, this.#rng);
      this.#piece = { notes, next: notes.next().value, at: 0 };
    }
    const piece = this.#piece;
    const now = this.#context.currentTime;
    const beat = 60 / (this.#mood.beatsAMinute * (1 + QUICKENING * this.#urgency));
    // After a stall the music goes on from where it was, rather than all at once.
    piece.at = Math.max(piece.at, now + 0.05, this.#quietUntil);
    while (piece.at < now + ahead) {
      const note = piece.next;
      playNote(this.#mixer.panners[note.instrument], this.#bank, note, piece.at, note.beats * beat);
      piece.next = piece.notes.next().value;
      piece.at += (piece.next.beat - note.beat) * beat;
    }
  }

  play(effect: Effect): void {
    const sample = this.#bank.get(effect);
    if (!sample) return;
    // No two tiles sound quite alike.
    const semitones = sample.tuned ? this.#mood.key : this.#rng.between(-0.8, 0.8);
    playBuffer(this.#mixer.channels.effects, sample.buffer, ratio(semitones));
    // The music makes way for a fanfare or a lament.
    if (effect === "win" || effect === "defeat") {
      this.#piece = null;
      this.#quietUntil = this.#context.currentTime + sample.buffer.duration + 1;
    }
  }

  /** Each match of a streak is a step higher, for two octaves. Then the top three steps ring round. */
  climb(streak: number): void {
    const over = streak - 1 - TOP_COMBO_STEP;
    const step = over > 0 ? TOP_COMBO_STEP - 2 + ((over - 1) % 3) : streak - 1;
    const pitch = this.#mood.key + pentatonic(step);
    const note = { instrument: "guzheng", pitch, force: 0.45 + step * 0.02 } as const;
    playNote(this.#mixer.channels.effects, this.#bank, note, this.#context.currentTime, 0.8);
  }

  #setWater(): void {
    const { water } = this.#mood;
    const rush = 1 + 0.3 * this.#urgency;
    for (const [name, flow] of this.#flows)
      flow.set(WATER_LEVELS[name] * water[name] * rush, name === "stream" ? water.flow * rush : 1);
  }
}
