import { expect, test } from "vitest";
import { type Ink, line } from "../../src/table/effects/brush.ts";

const INKS: Ink[] = ["gold", "jade", "red", "fire", "ice", "stone"];

/** The dashes and width of each stroke, without its colour. */
function pattern(ink: Ink): string {
  const strokes: unknown[] = [];
  let dashes: number[] = [];
  const context = {
    lineWidth: 0,
    beginPath() {},
    moveTo() {},
    lineTo() {},
    setLineDash: (set: number[]) => (dashes = set),
    stroke: () => strokes.push([dashes, context.lineWidth]),
  };
  line(
    context as unknown as Parameters<typeof line>[0],
    [
      { x: 0, y: 0 },
      { x: 200, y: 0 },
    ],
    40,
    ink,
  );
  return JSON.stringify(strokes);
}

test("every path has a pattern of its own", () => {
  expect(new Set(INKS.map(pattern)).size).toBe(INKS.length);
});
