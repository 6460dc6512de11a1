import { INK } from "./inks.ts";
import { type BrushCharacter, brushed } from "./lettering.ts";
import { line, mirrored, place, rosette } from "./shapes.ts";

function wind(character: BrushCharacter): string {
  return brushed(character, [30, 45], INK.blue, { size: 58, stretch: 1.12 });
}

function windByIndex(character: BrushCharacter): string {
  return brushed(character, [33, 52.5], INK.blue, { size: 53, stretch: 0.98, weight: 28 });
}

/** An empty frame, with a key fret in each corner. */
function whiteDragon(): string {
  const corner =
    line("M0-33H23V0", INK.blue, 4.6) +
    line("M0-27.5H8.5V-19H17.5V-27.5H13V-14.5H17.5V0", INK.blue, 1.7);
  return place([30, 40], {}, rosette(2, mirrored(corner)));
}

export const HONOURS = {
  EW: wind("東"),
  SW: wind("南"),
  WW: wind("西"),
  NW: wind("北"),
  RD: brushed("中", [30, 40], INK.scarlet, { size: 58, stretch: 1.3, weight: 44 }),
  GD: brushed("發", [30, 40], INK.green, { size: 58, stretch: 1.28, weight: 12 }),
  WD: whiteDragon(),
};

export const WINDS_BY_INDEX = {
  EW: windByIndex("東"),
  SW: windByIndex("南"),
  WW: windByIndex("西"),
  NW: windByIndex("北"),
};
