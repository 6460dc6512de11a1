// The marks that grounds and backs are made from. They are stretched to fit the tile.
import type { Colour, Paint } from "../faces/inks.ts";
import { fill, line, mirrored, type Point, place } from "../faces/shapes.ts";
import { sheen } from "./finishes.ts";

export const WIDTH = 60;
export const HEIGHT = 74;
export const MIDDLE: Point = [WIDTH / 2, HEIGHT / 2];

/** The path that runs round the tile, so far in from its edge. */
export function border(inset: number, radius = 0): string {
  const [across, down] = [WIDTH, HEIGHT].map((side) => side - 2 * (inset + radius));
  const turn = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return (
    `M${inset + radius} ${inset}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}` +
    `h-${across}${turn(-1, -1)}v-${down}${turn(1, -1)}Z`
  );
}

export function coat(paint: Paint): string {
  return fill(border(0), paint);
}

/** An edge that is lit from the upper left. More `steps` round it off. */
export function bevel(
  radius: number,
  width: number,
  light: Colour,
  shade: Colour,
  steps = 1,
): string {
  const unlit = (colour: Colour): Colour => `#${colour.slice(1, 7)}00`;
  const { paint, markup } = sheen(
    "bevel",
    [0.55, 1],
    light,
    light,
    unlit(light),
    unlit(shade),
    shade,
    shade,
  );
  const strokes = Array.from({ length: steps }, (_, step) =>
    line(border(0, radius), paint, (2 * width * (step + 1)) / steps),
  );
  return markup + strokes.join("");
}

interface Mottle {
  /** Blotches per unit, across and down. */
  grain: Point;
  /** The noise lies about 0.5, and shows where it is above this. */
  from: number;
  strength: number;
}

/** Cloud, grain or patina. */
export function mottle(seed: number, colour: Colour, { grain, from, strength }: Mottle): string {
  const id = `mottle-${colour.slice(1)}`;
  const alpha = `${strength} 0 0 0 ${-strength * from}`;
  return (
    `<filter id="${id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">` +
    `<feTurbulence type="fractalNoise" baseFrequency="${grain.join(" ")}" numOctaves="4" seed="${seed}"/>` +
    `<feColorMatrix values="${"0 ".repeat(15)}${alpha}"/>` +
    '<feComposite in="SourceGraphic" operator="in"/></filter>' +
    `<g filter="url(#${id})">${coat(colour)}</g>`
  );
}

/** Marks at places that the seed fixes. Each also gets a number from 0 to 1 to vary by. */
export function scatter(
  seed: number,
  count: number,
  mark: (at: Point, chance: number) => string,
): string {
  let state = seed * 7919 + 104729;
  const next = (): number => {
    state = (state * 48271) % 2147483647;
    return (state % 1000) / 1000;
  };
  const along = (side: number) => Math.round(next() * side * 10) / 10;
  return Array.from({ length: count }, () => mark([along(WIDTH), along(HEIGHT)], next())).join("");
}

/** Marks in all four corners. They are drawn for the top left one, with the corner as origin. */
export function corners(...marks: string[]): string {
  const pair = mirrored(place([-WIDTH / 2, -HEIGHT / 2], {}, ...marks));
  return place(MIDDLE, {}, pair, place([0, 0], { scaleY: -1 }, pair));
}

/** Marks repeated along all four sides. They are drawn for the top one, with y pointing inwards. */
export function edging(step: number, margin: number, ...marks: string[]): string {
  const side = (length: number, distance: number, turn: number): string => {
    const count = Math.round((length - 2 * margin) / step);
    const run = Array.from({ length: count }, (_, at) =>
      place(
        [((at - (count - 1) / 2) * (length - 2 * margin)) / count, -distance / 2],
        {},
        ...marks,
      ),
    );
    return place(MIDDLE, { turn }, ...run);
  };
  return (
    side(WIDTH, HEIGHT, 0) +
    side(HEIGHT, WIDTH, 90) +
    side(WIDTH, HEIGHT, 180) +
    side(HEIGHT, WIDTH, 270)
  );
}

/** Marks repeated over the whole tile, in square cells. */
export function diaper(step: number, ...marks: string[]): string {
  return (
    `<pattern id="diaper" x="${MIDDLE[0]}" y="${MIDDLE[1]}" width="${step}" height="${step}" ` +
    `patternUnits="userSpaceOnUse">${marks.join("")}</pattern>`
  );
}
export const DIAPER: Paint = "url(#diaper)";
