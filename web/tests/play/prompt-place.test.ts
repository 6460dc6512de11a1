import { expect, test } from "vitest";
import { placePrompt } from "../../src/play/layout/prompt-place.ts";

test("a prompt that fits beside the table leaves it where it is", () => {
  expect(placePrompt(1000, 500, 200, [])).toMatchObject({ shift: 0, at: 0 });
});

test("the table moves over for a prompt, as far as its room goes", () => {
  expect(placePrompt(700, 500, 150, []).shift).toBe(50);
  expect(placePrompt(700, 500, 400, []).shift).toBe(100);
});

test("a prompt takes the end of the table that has been cleared", () => {
  expect(placePrompt(600, 500, 260, [], [[0, 300]])).toMatchObject({
    shift: -50,
    at: 340,
    covers: false,
  });
  expect(placePrompt(600, 500, 260, [], [[0, 500]])).toMatchObject({
    shift: 50,
    at: 0,
    covers: true,
  });
});

test("a prompt never lies over a tile that it speaks of", () => {
  for (let first = 0; first <= 450; first += 50) {
    for (let second = 0; second <= 450; second += 50) {
      const tiles = [first, second].map((at) => [at, at + 50] as const);
      const { shift, at, most } = placePrompt(600, 500, 260, tiles);
      const end = at + Math.min(most, 260);
      expect(most).toBeGreaterThanOrEqual(150);
      expect(end).toBeLessThanOrEqual(600);
      for (const [near, far] of tiles)
        expect(end <= near + 50 + shift || at >= far + 50 + shift).toBe(true);
    }
  }
});
