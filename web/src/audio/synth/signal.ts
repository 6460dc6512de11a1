// Arithmetic on samples.
import type { Rng } from "../music/rng.ts";

export type Wave = Float32Array<ArrayBuffer>;

export const RATE = 48_000;
export const TURN = 2 * Math.PI;

export const silence = (seconds: number): Wave => new Float32Array(Math.round(seconds * RATE));

/** A wave from its value at each time, in seconds. */
export function drawn(seconds: number, value: (time: number) => number): Wave {
  const wave = silence(seconds);
  for (let i = 0; i < wave.length; i++) wave[i] = value(i / RATE);
  return wave;
}

export function noise(seconds: number, rng: Rng): Wave {
  const wave = silence(seconds);
  for (let i = 0; i < wave.length; i++) wave[i] = rng.between(-1, 1);
  return wave;
}

/** A biquad filter, in place. */
export function filter(wave: Wave, pass: "low" | "band", hz: number, q = Math.SQRT1_2): Wave {
  const cos = Math.cos((TURN * hz) / RATE);
  const alpha = Math.sin((TURN * hz) / RATE) / (2 * q);
  const b0 = pass === "low" ? (1 - cos) / 2 : alpha;
  const b1 = pass === "low" ? 1 - cos : 0;
  const b2 = pass === "low" ? b0 : -alpha;
  const norm = 1 / (1 + alpha);
  let first = 0;
  let second = 0;
  for (let i = 0; i < wave.length; i++) {
    const input = wave[i] ?? 0;
    const output = (b0 * input + first) * norm;
    first = b1 * input + 2 * cos * output + second;
    second = b2 * input - (1 - alpha) * output;
    wave[i] = output;
  }
  return wave;
}

/** Noise around a frequency. */
export function hiss(seconds: number, hz: number, q: number, rng: Rng): Wave {
  return scaled(filter(filter(noise(seconds, rng), "band", hz, q), "low", 2 * hz));
}

export function shaped(wave: Wave, gain: (time: number) => number): Wave {
  for (let i = 0; i < wave.length; i++) wave[i] = (wave[i] ?? 0) * gain(i / RATE);
  return wave;
}

export function scaled(wave: Wave, peak = 1): Wave {
  let most = 0;
  for (let i = 0; i < wave.length; i++) most = Math.max(most, Math.abs(wave[i] ?? 0));
  for (let i = 0; i < wave.length; i++) wave[i] = ((wave[i] ?? 0) * peak) / most;
  return wave;
}

/** Bring both ends to nothing, so that neither clicks. */
export function faded(wave: Wave, rise: number, fall: number): Wave {
  const ease = (frames: number, place: (frame: number) => number) => {
    for (let i = 0; i < frames; i++)
      wave[place(i)] = (wave[place(i)] ?? 0) * Math.sin((i / frames) * (TURN / 4)) ** 2;
  };
  ease(rise * RATE, (i) => i);
  ease(fall * RATE, (i) => wave.length - 1 - i);
  return wave;
}

/** Add a part to a wave, at a time in seconds. */
export function mix(wave: Wave, part: Wave, at: number, gain: number): Wave {
  const start = Math.round(at * RATE);
  const length = Math.min(part.length, wave.length - start);
  for (let i = 0; i < length; i++) wave[start + i] = (wave[start + i] ?? 0) + gain * (part[i] ?? 0);
  return wave;
}

/** A struck resonance that dies away within `seconds`, as its pitch drifts by a share. */
export function ping(hz: number, seconds: number, drift = 0): Wave {
  const wave = drawn(seconds, (time) => {
    const age = time / seconds;
    return Math.sin(TURN * hz * time * (1 + (drift * age) / 2)) * Math.exp(-5 * age);
  });
  return faded(wave, 0.0006, seconds / 4);
}

/** Take off the highest treble. What the tests then find up there is a click. */
export const mellow = (wave: Wave): Wave => filter(filter(wave, "low", 7000), "low", 7000);
