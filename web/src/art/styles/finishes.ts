// Ways of working a face's ink. None uses a filter, which some browsers draw blurred.
import { type Colour, type Paint, painted } from "../faces/inks.ts";
import { type Point, place } from "../faces/shapes.ts";

/** A drawing's outline in one colour, moved a little: a lip, a shadow or a stray impression. */
export function echo(bare: string, offset: Point, colour: Colour): string {
  return place(offset, {}, painted(bare, colour));
}

/** Shrinks a face about its middle, to clear the border of its ground. */
export function within(scale: number, ...marks: string[]): string {
  return place([30 * (1 - scale), 40 * (1 - scale)], { scale }, ...marks);
}

/** A paint that shades across each mark. `markup` has to be in the same drawing. */
export function sheen(
  id: string,
  [x, y]: Point,
  ...stops: Colour[]
): { paint: Paint; markup: string } {
  const steps = stops.map(
    (colour, at) => `<stop offset="${at / (stops.length - 1)}" stop-color="${colour}"/>`,
  );
  return {
    // A straight line has no box to shade across, and takes the plain colour.
    paint: `url(#${id}) ${stops[stops.length >> 1]}`,
    markup: `<linearGradient id="${id}" x2="${x}" y2="${y}">${steps.join("")}</linearGradient>`,
  };
}
