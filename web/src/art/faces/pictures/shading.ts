// The marks that the pictures are made from: outlined shapes, lit from the upper left.
import type { Colour } from "../inks.ts";
import { disc, edged, line, mirrored, type Point, place } from "../shapes.ts";

/** Marks on a square of 60 units. It is a function so that only a set in use is drawn. */
export type Picture = () => string[];

export const WHITE = "#fffdf6";
export const CREAM = "#ffefc6";
export const GOLD = "#f7bd2e";
export const LEAF = "#35993f";
export const WOOD = "#7d4a22";
export const WATER = "#4fb4dd";
export const BLACK = "#1d1620";

const OUTLINE = 1.3;

function mix(colour: Colour, other: Colour, share: number): Colour {
  const channel = (at: number): string => {
    const of = (hex: Colour) => Number.parseInt(hex.slice(at, at + 2), 16);
    const value = Math.round(of(colour) * (1 - share) + of(other) * share);
    return value.toString(16).padStart(2, "0");
  };
  return `#${[1, 3, 5].map(channel).join("")}`;
}

export const lighter = (colour: Colour, share = 0.4): Colour => mix(colour, "#fff9e0", share);
export const darker = (colour: Colour, share = 0.35): Colour => mix(colour, "#220c16", share);
const outlineOf = (colour: Colour): Colour => darker(colour, 0.82);

let ids = 0;

/** A rounded body. Its `markings` are cut off at its outline. */
export function solid(path: string, colour: Colour, ...markings: string[]): string {
  const id = `p${ids++}`;
  const stops = [lighter(colour, 0.3), colour, darker(colour, 0.06)].map(
    (stop, at) => `<stop offset="${at / 2}" stop-color="${stop}"/>`,
  );
  // The outline, moved a little and cut off, leaves a shadow or a light along one side.
  const rim = (x: number, y: number, paint: Colour, width: number) =>
    place([x, y], {}, line(path, paint, width));
  const shadow: Colour = `${darker(colour, 0.7)}1c`;
  const rims =
    rim(-0.7, -1, shadow, 2.4) + rim(-1.5, -2, shadow, 5) + rim(0.7, 0.8, "#fffbe866", 1.1);
  return (
    `<radialGradient id="${id}" cx=".35" cy=".25" r=".9">${stops.join("")}</radialGradient>` +
    `<clipPath id="${id}c"><path d="${path}"/></clipPath>` +
    `<path d="${path}" fill="url(#${id})"/>` +
    `<g clip-path="url(#${id}c)">${markings.join("")}${rims}</g>` +
    line(path, outlineOf(colour), OUTLINE)
  );
}

/** A part too small to shade. */
export function flat(path: string, colour: Colour): string {
  return edged(path, colour, outlineOf(colour), OUTLINE * 0.8);
}

/** An outlined stroke: a leg, a stalk or a spar. */
export function rod(path: string, colour: Colour, width: number): string {
  return line(path, outlineOf(colour), width + 1.8 * OUTLINE) + line(path, colour, width);
}

export function gleam(path: string, width = 2): string {
  return line(path, "#ffffffa6", width);
}

export function eye([x, y]: Point, radius: number, iris?: Colour): string {
  return (
    (iris ? flat(oval([x, y], radius * 1.6), iris) : "") +
    disc([x, y], radius, BLACK) +
    disc([x - radius / 4, y - radius / 2], radius * 0.36, WHITE)
  );
}

/** The path of an ellipse. */
export function oval([x, y]: Point, across: number, down = across): string {
  const half = (by: number) => `a${across} ${down} 0 0 0 ${by} 0`;
  return `M${x - across} ${y}${half(2 * across)}${half(-2 * across)}Z`;
}

/** The path of rows of scales or feathers, each `size` wide, from a top left corner. */
export function scales([x, y]: Point, across: number, down: number, size: number): string {
  const row = `q${size / 2} ${size} ${size} 0`.repeat(across);
  const start = (at: number) => `M${x - ((at % 2) * size) / 2} ${y + at * size * 0.6}`;
  return Array.from({ length: down }, (_, at) => start(at) + row).join("");
}

/** Marks whose x is measured from the picture's middle. */
export const centred = (...marks: string[]): string => place([30, 0], {}, ...marks);

/** The right half of something, and its reflection. */
export const paired = (...marks: string[]): string => centred(mirrored(...marks));
