import { BAMBOO } from "./bamboo.ts";
import { CHARACTERS } from "./characters.ts";
import { DOTS } from "./dots.ts";
import { FLOWERS } from "./flowers.ts";
import { HONOURS } from "./honours.ts";
import { INK } from "./inks.ts";
import { cornerIndex, type IndexCharacter } from "./lettering.ts";
import { SEASONS } from "./seasons.ts";

function numbered(letter: string, drawings: string[]): [face: string, drawing: string][] {
  return drawings.map((drawing, at) => [`${letter}${at + 1}`, drawing]);
}

function withIndex(drawing: string, at: number): string {
  return drawing + cornerIndex(String(at + 1) as IndexCharacter, INK.bark);
}

// The wildcards carry no index: a number would suggest that it has to match.
const DRAWINGS = new Map([
  ...numbered("B", BAMBOO.map(withIndex)),
  ...numbered("C", CHARACTERS.map(withIndex)),
  ...numbered("D", DOTS.map(withIndex)),
  ...Object.entries(HONOURS),
  ...numbered("S", SEASONS),
  ...numbered("F", FLOWERS),
]);

export const FACES = [...DRAWINGS.keys()];

/** The ink of a face such as "B1" or "EW", as a standalone SVG document with no background. */
export function faceSvg(face: string): string {
  const drawing = DRAWINGS.get(face);
  if (drawing === undefined) {
    throw new Error(
      `Unknown tile face ${JSON.stringify(face)}; expected one of ${FACES.join(" ")}`,
    );
  }
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80" fill="none" ' +
    `stroke-linecap="round" stroke-linejoin="round">${drawing}</svg>`
  );
}
