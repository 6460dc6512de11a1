// The stream, the rain, and the echo of the valley.
import type { Rng } from "../music/rng.ts";
import {
  faded,
  filter,
  hiss,
  mellow,
  mix,
  noise,
  ping,
  RATE,
  scaled,
  shaped,
  silence,
  TURN,
  type Wave,
} from "./signal.ts";

const JOIN_SECONDS = 0.5;
const ECHO_SECONDS = 0.11;

/** A bubble rings longer the larger it is, and rises in pitch as it nears the surface. */
export const bubble = (hz: number, rng: Rng): Wave =>
  ping(hz, 0.012 + 38 / hz, rng.between(0.2, 0.9));

/** Fold the end over the start, so that the loop has no seam. */
function looped(wave: Wave): Wave {
  const join = JOIN_SECONDS * RATE;
  const loop = wave.slice(0, -join);
  for (let i = 0; i < join; i++) {
    const angle = (i / join) * (TURN / 4);
    loop[i] = (loop[i] ?? 0) * Math.sin(angle) + (wave[loop.length + i] ?? 0) * Math.cos(angle);
  }
  return scaled(loop);
}

function scatter(wave: Wave, parts: Wave[], perSecond: number, rng: Rng): Wave {
  const seconds = wave.length / RATE;
  for (let count = 0; count < perSecond * seconds; count++)
    mix(wave, rng.pick(parts), rng.between(0, seconds), rng.between(0.2, 1) ** 4);
  return wave;
}

export function stream(rng: Rng): Wave {
  const seconds = 11.3;
  const bubbles = Array.from({ length: 120 }, () => bubble(330 * 2 ** rng.between(0, 2.8), rng));
  const wave = mix(silence(seconds), hiss(seconds, 520, 0.5, rng), 0, 1.1);
  return looped(filter(scatter(wave, bubbles, 110, rng), "low", 3200));
}

export function rain(rng: Rng): Wave {
  const seconds = 7.1;
  const drops = Array.from({ length: 40 }, () => ping(rng.between(1400, 4200), 0.008));
  return looped(mellow(scatter(hiss(seconds, 2100, 0.4, rng), drops, 90, rng)));
}

/** The first reflections in one ear. A convolver takes only its context's own sample rate. */
export function echo(rate: number, rng: Rng): Wave {
  const seconds = (ECHO_SECONDS * rate) / RATE;
  const wave = faded(filter(noise(seconds, rng), "low", 3000), seconds / 4, seconds / 2);
  const power = Math.sqrt(wave.reduce((sum, value) => sum + value * value, 0));
  return shaped(wave, () => 0.085 / power);
}
