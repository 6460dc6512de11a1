import { brush, index } from "#generated/glyphs.ts";
import type { Ink, Paint } from "./inks.ts";
import { edged, fill, type Point, place } from "./shapes.ts";

export type BrushCharacter = keyof typeof brush;
export type IndexCharacter = keyof typeof index;

interface Lettering {
  /** The width of the em, in face units. */
  size: number;
  /** Above 1 makes the character taller, to suit an upright tile. */
  stretch?: number;
  /** What is added to every stroke, in thousandths of the em: the font alone is too thin. */
  weight?: number;
}

const EM = 1000;
const INDEX_SCALE = 17.5 / EM;
const INDEX_MARGIN = 3;

export function brushed(
  character: BrushCharacter,
  centre: Point,
  ink: Paint,
  lettering: Lettering,
): string {
  const { size, stretch = 1, weight = 24 } = lettering;
  const scale = size / EM;
  const strokes = edged(brush[character].path, ink, ink, weight);
  return place(centre, { scale, scaleY: scale * stretch }, strokes);
}

/** The top left corner's label. Art keeps clear of it: 12 by 14 units, or 19 by 15 for a wind. */
export function cornerIndex(character: IndexCharacter, ink: Ink): string {
  const { path, width, height } = index[character];
  const inset = (extent: number): number => INDEX_MARGIN + (extent * INDEX_SCALE) / 2;
  return place([inset(width), inset(height)], { scale: INDEX_SCALE }, fill(path, ink));
}
