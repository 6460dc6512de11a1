/** A "roll" is the pipa's tremolo. */
export type Instrument = "guzheng" | "pipa" | "roll" | "dizi";

/** The lowest and highest pitch of each, as MIDI numbers. */
export const RANGES: Record<Instrument, [number, number]> = {
  guzheng: [38, 89],
  pipa: [45, 81],
  roll: [50, 81],
  dizi: [62, 91],
};

export interface Note {
  instrument: Instrument;
  pitch: number;
  /** From 0 to 1. */
  force: number;
  /** The note starts so many semitones away, and moves to its pitch. */
  bend?: number;
  /** The depth of its vibrato, in semitones. */
  shake?: number;
}

const D4 = 62;
const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch so many steps up the pentatonic scale from D4. */
export function pentatonic(step: number): number {
  const octave = Math.floor(step / 5);
  return D4 + 12 * octave + (PENTATONIC[step - 5 * octave] ?? 0);
}

export const ratio = (semitones: number) => 2 ** (semitones / 12);
export const hertz = (pitch: number) => 440 * ratio(pitch - 69);
