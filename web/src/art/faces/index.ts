import { HONOURS } from "./honours.ts";

/** The drawing of each face, such as "B1" or "EW", in named inks on 60 by 80 units. */
export type Drawings = ReadonlyMap<string, string>;

export const FACES = [
  ...[..."BCD"].flatMap((suit) => [..."123456789"].map((rank) => suit + rank)),
  ...Object.keys(HONOURS),
  ...[..."SF"].flatMap((family) => [..."1234"].map((rank) => family + rank)),
];

export function numbered(letter: string, drawings: string[]): [face: string, drawing: string][] {
  return drawings.map((drawing, at) => [`${letter}${at + 1}`, drawing]);
}
