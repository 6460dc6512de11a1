// One tone of each instrument.

import { hertz, type Instrument } from "../music/notes.ts";
import type { Rng } from "../music/rng.ts";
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
  TURN,
  type Wave,
} from "./signal.ts";

export interface Tone {
  wave: Wave;
  /** Its true frequency: a period is whole samples, so the player tunes it by playback rate. */
  hz: number;
}

interface Stringing {
  /** Seconds until it is all but silent. */
  rings: number;
  /** How fast a partial at 3 kHz dies, in nepers a second. */
  dulls: number;
  /** Where it is plucked, as a share of its length. */
  at: number;
  /** How steeply the harmonics fall off. */
  slope: number;
  bodyHz: number;
}

const HELD_SECONDS = 3.6;

/** One period, from the strength of each harmonic. */
function period(hz: number, strength: (harmonic: number) => number, rng: Rng): Wave {
  const wave = new Float32Array(Math.round(RATE / hz));
  for (let harmonic = 1; harmonic * hz < 7000; harmonic++) {
    const [gain, phase] = [strength(harmonic), rng.between(0, TURN)];
    for (let i = 0; i < wave.length; i++)
      wave[i] = (wave[i] ?? 0) + gain * Math.sin((TURN * harmonic * i) / wave.length + phase);
  }
  return scaled(wave);
}

/** Karplus-Strong. The loop's filter is symmetric, so that it adds nothing to the period. */
function pluck(hz: number, { rings, dulls, at, slope, bodyHz }: Stringing, rng: Rng): Tone {
  const first = period(hz, (k) => Math.sin(Math.PI * k * at) / k ** slope, rng);
  const wave = silence(rings);
  const keep = Math.exp(-4.5 / (rings * hz));
  const side = Math.min(0.25, dulls / (hz * ((TURN * 3000) / RATE) ** 2));
  wave.set(first);
  wave[first.length] = first[0] ?? 0;
  for (let i = first.length + 1; i < wave.length; i++) {
    const back = i - first.length;
    const around = (wave[back - 1] ?? 0) + (wave[back + 1] ?? 0);
    wave[i] = keep * ((1 - 2 * side) * (wave[back] ?? 0) + side * around);
  }
  // A real string loses its first loudness quickly; the nail and the soundboard speak too.
  shaped(wave, (time) => 0.6 + 0.4 / (1 + 12 * time));
  mix(wave, faded(hiss(0.014, 2600, 1, rng), 0.001, 0.012), 0, 0.3);
  mix(wave, ping(bodyHz, 0.09), 0, 0.22);
  return { wave: scaled(faded(mellow(wave), 0.002, rings / 3)), hz: RATE / first.length };
}

function guzheng(pitch: number, rng: Rng): Tone {
  const rings = 4.6 - (pitch - 38) * 0.055;
  return pluck(hertz(pitch), { rings, dulls: 6, at: 0.14, slope: 1.4, bodyHz: 170 }, rng);
}

function pipa(pitch: number, rng: Rng, rings = 1.1): Tone {
  const at = rng.between(0.08, 0.11);
  return pluck(hertz(pitch), { rings, dulls: 9, at, slope: 1.1, bodyHz: 430 }, rng);
}

/** Five fingers in turn, none quite even. Each stops the string that the last set ringing. */
function roll(pitch: number, rng: Rng): Tone {
  const { wave: rung, hz } = pipa(pitch, rng, 0.4);
  const stroke = faded(rung.slice(0, 0.1 * RATE), 0, 0.035);
  const wave = silence(HELD_SECONDS);
  for (let at = 0; at < HELD_SECONDS; )
    for (const force of [1, 0.7, 0.8, 0.62, 0.75]) {
      // Strokes fall on whole periods, since out of phase they would blur the pitch.
      mix(wave, stroke, Math.round(at * hz) / hz, force * rng.between(0.85, 1));
      at += rng.between(0.07, 0.082);
    }
  return { wave: scaled(faded(wave, 0, 0.3)), hz };
}

/** A pipe's harmonics, the buzz of its reed membrane, and breath. */
function dizi(pitch: number, rng: Rng): Tone {
  const asked = hertz(pitch);
  const pipe = period(asked, (k) => (k % 2 ? 1 : 0.7) / k ** 1.8, rng);
  const buzz = period(asked, (k) => Math.exp(-(((k * asked - 4000) / 1700) ** 2)), rng);
  const hz = RATE / pipe.length;
  const [flutter, waver] = [hiss(HELD_SECONDS, 45, 0.7, rng), hiss(HELD_SECONDS, 5, 1, rng)];
  const wave = drawn(HELD_SECONDS, (time) => {
    const i = Math.round(time * RATE);
    const rattle = Math.min(1, time * 5) * 0.13 * (1 + (flutter[i] ?? 0));
    const tone = (pipe[i % pipe.length] ?? 0) + rattle * (buzz[i % pipe.length] ?? 0);
    return tone * (1 + 0.12 * (waver[i] ?? 0));
  });
  const breath = mix(hiss(HELD_SECONDS, 2400, 0.8, rng), hiss(HELD_SECONDS, hz, 9, rng), 0, 1);
  shaped(breath, (time) => 0.09 + 0.3 / (1 + (time * 16) ** 2));
  return { wave: scaled(faded(mellow(mix(wave, breath, 0, 1)), 0.01, 0.3)), hz };
}

export const INSTRUMENTS: Record<Instrument, (pitch: number, rng: Rng) => Tone> = {
  guzheng,
  pipa,
  roll,
  dizi,
};
