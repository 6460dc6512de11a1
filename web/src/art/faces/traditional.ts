import { bamboo, type Stick } from "./bamboo.ts";
import { CHARACTERS, CHARACTERS_BY_INDEX } from "./characters.ts";
import { type Coin, dots } from "./dots.ts";
import { FLOWERS } from "./flowers.ts";
import { HONOURS, WINDS_BY_INDEX } from "./honours.ts";
import { type Drawings, numbered } from "./index.ts";
import { INK } from "./inks.ts";
import { cornerIndex, type IndexCharacter } from "./lettering.ts";
import { SEASONS } from "./seasons.ts";

/** The wildcards carry no index: a number would suggest that it has to match. */
function indexOf(face: string): string {
  if (/^[BCD]\d/.test(face)) return cornerIndex(face[1] as IndexCharacter, INK.label);
  return /^[ESWN]W/.test(face) ? cornerIndex(face[0] as IndexCharacter, INK.scarlet) : "";
}

/**
 * The traditional arrangements, made of a style's own coins and sticks. An index takes an eighth of
 * a face, so each has a second arrangement that stands beside or below it.
 */
export function traditional(coin: Coin, stick: Stick, numerals: boolean): Drawings {
  const faces = [
    ...numbered("B", bamboo(stick, numerals)),
    ...numbered("C", numerals ? CHARACTERS_BY_INDEX : CHARACTERS),
    ...numbered("D", dots(coin, numerals)),
    ...Object.entries({ ...HONOURS, ...(numerals && WINDS_BY_INDEX) }),
    ...numbered("S", SEASONS),
    ...numbered("F", FLOWERS),
  ];
  return new Map(faces.map(([face, drawing]) => [face, drawing + (numerals ? indexOf(face) : "")]));
}
