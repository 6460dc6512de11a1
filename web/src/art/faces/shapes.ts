// The marks that every face is made from. Each returns SVG markup for a face of 60 by 80 units.
import type { Paint } from "./inks.ts";

export type Point = readonly [x: number, y: number];

interface Placement {
  /** Degrees, clockwise. */
  turn?: number;
  scale?: number;
  scaleY?: number;
}

const round = (value: number): number => Number(value.toFixed(4));

export const ORIGIN: Point = [0, 0];

export function fill(path: string, ink: Paint): string {
  return `<path d="${path}" fill="${ink}"/>`;
}

export function line(path: string, ink: Paint, width: number): string {
  return `<path d="${path}" stroke="${ink}" stroke-width="${round(width)}"/>`;
}

export function edged(path: string, ink: Paint, edge: Paint, width: number): string {
  return `<path d="${path}" fill="${ink}" stroke="${edge}" stroke-width="${round(width)}"/>`;
}

export function disc([x, y]: Point, radius: number, ink: Paint): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${ink}"/>`;
}

export function ring([x, y]: Point, radius: number, ink: Paint, width: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" stroke="${ink}" stroke-width="${width}"/>`;
}

/** Moves marks that were drawn about the origin. */
export function place([x, y]: Point, placement: Placement, ...marks: string[]): string {
  const { turn = 0, scale = 1, scaleY = scale } = placement;
  const move = `translate(${round(x)} ${round(y)}) rotate(${round(turn)})`;
  return `<g transform="${move} scale(${round(scale)} ${round(scaleY)})">${marks.join("")}</g>`;
}

/** Marks together with their reflection in the y axis. */
export function mirrored(...marks: string[]): string {
  return `${marks.join("")}<g transform="scale(-1 1)">${marks.join("")}</g>`;
}

/** Repeats marks at each of the given angles about the origin. */
export function fan(turns: readonly number[], ...marks: string[]): string {
  return turns
    .map((turn) => `<g transform="rotate(${round(turn)})">${marks.join("")}</g>`)
    .join("");
}

/** Repeats marks evenly all the way round the origin. */
export function rosette(count: number, ...marks: string[]): string {
  return fan(
    Array.from({ length: count }, (_, step) => (360 * step) / count),
    ...marks,
  );
}

/**
 * The path of one brush stroke that swells and ends in a point: a leaf, a petal or a feather.
 * `bow` pushes its middle to the right of the direction of travel.
 */
export function blade([x, y]: Point, [tipX, tipY]: Point, width: number, bow = 0): string {
  const [dx, dy] = [tipX - x, tipY - y];
  const length = Math.hypot(dx, dy);
  const control = (along: number, side: number): string => {
    // A cubic curve strays three quarters as far as its control points do.
    const aside = (bow + (side * width) / 2) / 0.75 / length;
    return `${(x + dx * along - dy * aside).toFixed(2)} ${(y + dy * along + dx * aside).toFixed(2)}`;
  };
  const out = `C${control(0.2, 1.15)} ${control(0.62, 0.85)} ${tipX} ${tipY}`;
  const back = `C${control(0.62, -0.85)} ${control(0.2, -1.15)} ${x} ${y}`;
  return `M${x} ${y}${out}${back}Z`;
}
