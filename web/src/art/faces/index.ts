import { bamboo, type Stick } from "./bamboo.ts";
import { CHARACTERS } from "./characters.ts";
import { type Coin, dots } from "./dots.ts";
import { FLOWERS } from "./flowers.ts";
import { HONOURS } from "./honours.ts";
import { INK } from "./inks.ts";
import { cornerIndex, type IndexCharacter } from "./lettering.ts";
import { SEASONS } from "./seasons.ts";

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

/** The wildcards carry no index: a number would suggest that it has to match. */
function indexOf(face: string): string {
  if (/^[BCD]\d/.test(face)) return cornerIndex(face[1] as IndexCharacter, INK.label);
  return /^[ESWN]W/.test(face) ? cornerIndex(face[0] as IndexCharacter, INK.scarlet) : "";
}

/** The traditional arrangements, made of a style's own coins and sticks. */
export function traditional(coin: Coin, stick: Stick, numerals: boolean): Drawings {
  const faces = [
    ...numbered("B", bamboo(stick)),
    ...numbered("C", CHARACTERS),
    ...numbered("D", dots(coin)),
    ...Object.entries(HONOURS),
    ...numbered("S", SEASONS),
    ...numbered("F", FLOWERS),
  ];
  return new Map(faces.map(([face, drawing]) => [face, drawing + (numerals ? indexOf(face) : "")]));
}
