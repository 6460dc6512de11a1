import type { Music } from "#generated/protocol.ts";

export type MoodName = Music;
export type Lead = "guzheng" | "dizi" | "pipa";
/** A bar of accompaniment: each note's beat, and its steps above the bass. */
type Figure = [beat: number, steps: number][];

export interface Mood {
  /** Semitones from D to the key. */
  key: number;
  /** The step of the scale on which tunes come to rest. */
  mode: number;
  beatsAMinute: number;
  beatsABar: number;
  /** Who may take the tune. The first opens. */
  leads: [Lead, ...Lead[]];
  /** The lengths of the notes in a bar of tune. */
  rhythms: number[][];
  figures: Figure[];
  /** The beats on which the pipa strums. */
  strums: number[];
  /** The odds of a bend or a grace note, and of a glissando. */
  ornament: number;
  glissando: number;
  /** The beats of rest after a phrase. */
  rest: number;
  /** How loud the stream and the rain are, and how fast the stream runs. */
  water: { stream: number; rain: number; flow: number };
}

const [YU, ZHI, GONG, SHANG] = [-1, -2, 0, 1];

// biome-ignore format: a bar reads best on one line
export const MOODS: Record<MoodName, Mood> = {
  calm: {
    key: 0, mode: GONG, beatsAMinute: 64, beatsABar: 4, leads: ["guzheng", "dizi", "pipa"],
    rhythms: [[1, 0.5, 0.5, 2], [1.5, 0.5, 1, 1], [1, 1, 1.5, 0.5], [0.5, 0.5, 1, 2]],
    figures: [[[0, 0], [1, 3], [2, 5]], [[0, 0], [2, 3]], [[0, 0], [0.5, 3], [1, 5], [3, 3]]],
    strums: [], ornament: 0.3, glissando: 0.35, rest: 2,
    water: { stream: 0.7, rain: 0.3, flow: 0.95 },
  },
  // Mist: long breaths on the flute, over a rippling zither.
  yangtze: {
    key: 0, mode: ZHI, beatsAMinute: 58, beatsABar: 4, leads: ["dizi", "dizi", "guzheng", "pipa"],
    rhythms: [[1.5, 0.5, 2], [2, 0.5, 0.5, 1], [1, 0.75, 0.25, 2], [1.5, 0.25, 0.25, 1, 1]],
    figures: [
      [[0, 0], [0.5, 3], [1, 5], [1.5, 6], [2, 8], [3, 5]],
      [[0, 0], [0.5, 3], [1, 5], [2.5, 6], [3, 5], [3.5, 3]],
    ],
    strums: [], ornament: 0.4, glissando: 0.5, rest: 1,
    water: { stream: 0.7, rain: 0.6, flow: 1 },
  },
  // Falls: a bold pipa in dotted time, with sweeps of the zither.
  yellow: {
    key: -2, mode: SHANG, beatsAMinute: 84, beatsABar: 4, leads: ["pipa", "pipa", "dizi", "guzheng"],
    rhythms: [[0.75, 0.25, 1, 2], [0.5, 1, 0.5, 2], [1.5, 0.5, 0.75, 0.25, 1], [2, 0.75, 0.25, 1]],
    figures: [[[0, 0], [0, 5], [1.5, 3], [2, 0], [3, 3]], [[0, 0], [0, 3], [2, 0], [2.75, 3], [3, 5]]],
    strums: [0], ornament: 0.3, glissando: 0.75, rest: 1,
    water: { stream: 1, rain: 0.25, flow: 0.72 },
  },
  // Delta: a boat song in three, in warm rain.
  pearl: {
    key: 3, mode: ZHI, beatsAMinute: 88, beatsABar: 3, leads: ["guzheng", "dizi", "pipa"],
    rhythms: [[1, 0.5, 0.5, 1], [0.5, 0.5, 0.5, 0.5, 1], [1.5, 0.5, 1], [0.5, 0.25, 0.25, 1, 1]],
    figures: [[[0, 0], [1, 3], [2, 5]], [[0, 0], [1, 5], [1.5, 3], [2, 5]]],
    strums: [], ornament: 0.5, glissando: 0.4, rest: 0,
    water: { stream: 0.6, rain: 0.9, flow: 1.12 },
  },
  // Frost: few notes, far apart, and a trickle under the ice.
  amur: {
    key: 2, mode: YU, beatsAMinute: 50, beatsABar: 4, leads: ["dizi", "pipa", "guzheng"],
    rhythms: [[2, 1, 1], [1.5, 0.5, 2], [2.5, 0.5, 1]],
    figures: [[[0, 0], [2.5, 15]], [[0, 0], [1.5, 13], [2, 15]], [[0, 0], [0, 3]]],
    strums: [], ornament: 0.25, glissando: 0.15, rest: 2,
    water: { stream: 0.45, rain: 0.2, flow: 1.35 },
  },
  still: {
    key: -2, mode: ZHI, beatsAMinute: 52, beatsABar: 4, leads: ["guzheng"],
    rhythms: [[1.5, 0.5, 2], [1, 1, 2], [2, 0.5, 0.5, 1], [0.5, 0.5, 3]],
    figures: [[[0, 0]], [[0, 0], [2.5, 3]]],
    strums: [], ornament: 0.6, glissando: 0.3, rest: 3,
    water: { stream: 0.85, rain: 0, flow: 0.9 },
  },
  race: {
    key: 0, mode: YU, beatsAMinute: 104, beatsABar: 4, leads: ["pipa", "dizi", "pipa", "guzheng"],
    rhythms: [[0.5, 0.25, 0.25, 0.5, 0.5, 2], [0.75, 0.25, 0.5, 0.5, 1, 1], [0.5, 0.5, 0.5, 0.5, 1.5, 0.5]],
    figures: [
      [[0, 0], [0.5, 5], [1, 3], [1.5, 5], [2, 0], [2.5, 5], [3, 3], [3.5, 5]],
      [[0, 0], [0.5, 3], [1, 5], [1.5, 0], [2, 3], [2.5, 5], [3, 6], [3.5, 5]],
    ],
    strums: [0, 2.5], ornament: 0.15, glissando: 0.6, rest: 0,
    water: { stream: 1, rain: 0.6, flow: 1.1 },
  },
};
