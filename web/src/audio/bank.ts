import { hertz, type Instrument } from "./music/notes.ts";
import type { Sample } from "./synth/samples.ts";

type Stored = Omit<Sample, "wave"> & { buffer: AudioBuffer };

/** The samples that have been made so far, ready to play. */
export class Bank {
  readonly #stored = new Map<Sample["name"], Stored[]>();

  add({ wave, ...sample }: Sample): AudioBuffer {
    const buffer = new AudioBuffer({ length: wave.length, sampleRate: sample.rate });
    buffer.copyToChannel(wave, 0);
    const kin = this.#stored.get(sample.name) ?? [];
    this.#stored.set(sample.name, [...kin, { ...sample, buffer }]);
    return buffer;
  }

  get(name: Sample["name"]): Stored | undefined {
    return this.#stored.get(name)?.[0];
  }

  /** The nearest tone to a pitch, and the playback rate that tunes it. */
  tone(instrument: Instrument, pitch: number): { buffer: AudioBuffer; speed: number } | undefined {
    return this.#stored
      .get(instrument)
      ?.map(({ buffer, hz = 1 }) => ({ buffer, speed: hertz(pitch) / hz }))
      .find(({ speed }) => speed > 0.8 && speed < 1.18);
  }
}
