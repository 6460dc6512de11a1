import { brush, index } from "#generated/glyphs.ts";
import type { Ink, Paint } from "./inks.ts";
import { edged, type Point, place } from "./shapes.ts";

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
const INDEX_HEIGHT = 22;
const INDEX_MARGIN = 3.5;
// Any heavier, and the loops of 6, 8 and 9 close up on a small tile.
const INDEX_WEIGHT = 12;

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

/** The top left corner's label. Art keeps clear of it: 21 by 27 units, or 33 by 27 for a wind. */
export function cornerIndex(character: IndexCharacter, ink: Ink): string {
  const { path, width, height } = index[character];
  const scaleY = INDEX_HEIGHT / height;
  const scale = Math.min(scaleY, (/\d/.test(character) ? 16 : 28) / width);
  const centre: Point = [INDEX_MARGIN + (width * scale) / 2, INDEX_MARGIN + INDEX_HEIGHT / 2];
  return place(centre, { scale, scaleY }, edged(path, ink, ink, INDEX_WEIGHT));
}
