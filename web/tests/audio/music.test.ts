import { describe, expect, test } from "vitest";
import { invent, vary, verse } from "../../src/audio/music/melody.ts";
import { MOODS, type Mood } from "../../src/audio/music/moods.ts";
import { hertz, pentatonic, RANGES } from "../../src/audio/music/notes.ts";
import { Rng } from "../../src/audio/music/rng.ts";
import { score } from "../../src/audio/music/score.ts";

function written(mood: Mood, seed: number, length: number) {
  const notes = score(mood, new Rng(seed));
  return Array.from({ length }, () => notes.next().value);
}

test("the scale is D major pentatonic at concert pitch", () => {
  expect([-2, -1, 0, 1, 2, 3, 4, 5].map(pentatonic)).toEqual([57, 59, 62, 64, 66, 69, 71, 74]);
  expect(hertz(57)).toBe(220);
});

test("a seed gives one piece", () => {
  expect(written(MOODS.calm, 1, 50)).toEqual(written(MOODS.calm, 1, 50));
  expect(written(MOODS.calm, 1, 50)).not.toEqual(written(MOODS.calm, 2, 50));
});

describe.each(Object.entries(MOODS))("%s", (name, mood) => {
  const notes = written(mood, 1, 3000);

  test("the score is pentatonic and does not repeat", () => {
    const pitches = notes.map(({ pitch }) => pitch);
    expect(new Set(pitches.map((pitch) => pitch % 12)).size).toBe(5);
    const passages = pitches
      .slice(100)
      .map((_, start) => String(pitches.slice(start, start + 100)));
    expect(new Set(passages).size).toBe(passages.length);
  });

  test("each instrument of its band plays, within its range", () => {
    const band = name === "still" ? ["guzheng"] : ["guzheng", "pipa", "roll", "dizi"];
    expect(new Set(notes.map(({ instrument }) => instrument))).toEqual(new Set(band));
    const outside = notes.filter(
      ({ instrument, pitch }) => pitch < RANGES[instrument][0] || pitch > RANGES[instrument][1],
    );
    expect(outside).toEqual([]);
  });

  test("a verse is four phrases of full bars, and comes to rest", () => {
    const rng = new Rng(1);
    let motif = invent(mood, rng);
    for (let round = 0; round < 50; round++) {
      const phrases = verse(motif, mood, rng);
      const lengths = phrases.flat().map((bar) => bar.reduce((sum, { beats }) => sum + beats, 0));
      expect(phrases).toHaveLength(4);
      expect(new Set(lengths)).toEqual(new Set([mood.beatsABar]));
      expect(phrases.flat(2).at(-1)?.step).toBe(0);
      motif = vary(motif, mood, rng);
    }
  });
});
