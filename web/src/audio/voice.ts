// Starts one sound, whose nodes let go of the graph when it ends.
import type { Bank } from "./bank.ts";
import { type Instrument, type Note, ratio } from "./music/notes.ts";

const LEVELS: Record<Instrument, number> = { guzheng: 0.42, pipa: 0.46, roll: 0.36, dizi: 0.17 };
const RELEASES: Record<Instrument, number> = { guzheng: 0.5, pipa: 0.3, roll: 0.15, dizi: 0.09 };
const POINTS_A_SECOND = 100;

export function playBuffer(to: AudioNode, buffer: AudioBuffer, playbackRate: number): void {
  const source = new AudioBufferSourceNode(to.context, { buffer, playbackRate });
  source.onended = () => source.disconnect();
  source.connect(to);
  source.start();
}

export function playNote(to: AudioNode, bank: Bank, note: Note, at: number, asked: number): void {
  const { instrument } = note;
  const tone = bank.tone(instrument, note.pitch);
  if (!tone) return;
  const { buffer, speed } = tone;
  const release = RELEASES[instrument];
  const seconds = Math.min(asked, buffer.duration / speed - release);
  const level = LEVELS[instrument] * note.force;
  const source = new AudioBufferSourceNode(to.context, { buffer, playbackRate: speed });
  const envelope = new GainNode(to.context, { gain: instrument === "dizi" ? 0 : level });

  if (note.bend || note.shake) {
    const points = Math.ceil((seconds + release) * POINTS_A_SECOND);
    const speeds = new Float32Array(points).map(
      (_, i) => speed * ratio(inflection(note, i / POINTS_A_SECOND)),
    );
    source.playbackRate.setValueCurveAtTime(speeds, at, seconds + release);
  }
  for (const [time, share] of stages(instrument, seconds))
    if (time === 0) envelope.gain.setValueAtTime(level * share, at);
    else envelope.gain.linearRampToValueAtTime(level * share, at + time);
  envelope.gain.linearRampToValueAtTime(0, at + seconds + release);

  source.onended = () => {
    source.disconnect();
    envelope.disconnect();
  };
  source.connect(envelope).connect(to);
  source.start(at);
  source.stop(at + seconds + release);
}

/** Times and shares of full loudness. Breath and tremolo swell; a plucked string cannot. */
function stages(instrument: Instrument, seconds: number): [number, number][] {
  // biome-ignore format: a shape reads best on one line
  switch (instrument) {
    case "dizi": return [[0, 0], [Math.min(0.06, seconds / 3), 0.8], [seconds * 0.45, 1], [seconds, 0.6]];
    case "roll": return [[0, 1], [seconds * 0.2, 0.6], [seconds * 0.6, 0.9], [seconds, 0.45]];
    default: return [[0, 1], [seconds, 1]];
  }
}

/** Semitones from the pitch. A finger on a hole is quick, and a hand on a string is slow. */
function inflection({ instrument, bend = 0, shake = 0 }: Note, time: number): number {
  const [waits, takes] = instrument === "dizi" ? [0.06, 0.03] : [0.09, 0.18];
  const ramp = (share: number) => Math.min(1, Math.max(0, share));
  const bent = Math.cos((Math.PI / 2) * ramp((time - waits) / takes)) ** 2;
  return bend * bent + shake * ramp((time - 0.35) / 0.5) * Math.sin(2 * Math.PI * 5.2 * time);
}
