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

function withIndex(drawing: string, at: number): string {
  return drawing + cornerIndex(String(at + 1) as IndexCharacter, INK.label);
}

/** The traditional arrangements, made of a style's own coins and sticks. */
export function traditional(coin: Coin, stick: Stick): Drawings {
  // The wildcards carry no index: a number would suggest that it has to match.
  return new Map([
    ...numbered("B", bamboo(stick).map(withIndex)),
    ...numbered("C", CHARACTERS.map(withIndex)),
    ...numbered("D", dots(coin).map(withIndex)),
    ...Object.entries(HONOURS),
    ...numbered("S", SEASONS),
    ...numbered("F", FLOWERS),
  ]);
}
