import type { Drawings } from "../faces/index.ts";
import type { Palette } from "../faces/inks.ts";

/** The drawn parts of a tile style. Its colour, thickness and corners are in materials.css. */
export interface Style {
  /** `numerals` says whether the suits carry their numbers, and the winds their initials. */
  drawings(numerals: boolean): Drawings;
  paints: Palette;
  /** What differs for the Bamboo, Dots, Seasons or Flowers. */
  familyPaints?: Partial<Record<"B" | "D" | "S" | "F", Partial<Palette>>>;
  /** How the ink sits on the tile. `bare` is the same drawing unpainted, for lips and shadows. */
  finish?(ink: string, bare: string): string;
  /** The texture, bevel and border. It is see-through, so that a tile can be tinted beneath it. */
  ground(seed: number): string;
  back(): string;
}
