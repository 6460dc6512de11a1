import { type Drawings, FACES } from "../faces/index.ts";
import { painted } from "../faces/inks.ts";
import type { TileStyle } from "../look.svelte.ts";
import { birch } from "./birch.ts";
import { bronze } from "./bronze.ts";
import { classic } from "./classic.ts";
import { clear } from "./clear.ts";
import { ebony } from "./ebony.ts";
import { jade } from "./jade.ts";
import { paper } from "./paper.ts";
import { pictures } from "./pictures.ts";
import { porcelain } from "./porcelain.ts";
import type { Style } from "./style.ts";
import { HEIGHT, WIDTH } from "./surface.ts";

const STYLES: Record<TileStyle, Style> = {
  classic,
  clear,
  pictures,
  jade,
  bronze,
  porcelain,
  birch,
  ebony,
  paper,
};

// Several cuts of each material, so that a table does not look stamped out.
const GROUNDS = ["ground-1", "ground-2", "ground-3", "ground-4", "ground-5"];

/** The parts that cover a whole tile. */
export const SURFACES = [...GROUNDS, "back"];

/** Tiles of one face share a ground, so that nothing tells them apart. */
export function groundOf(face: string): string {
  return `ground-${(FACES.indexOf(face) % GROUNDS.length) + 1}`;
}

const drawn = new Map<string, Drawings>();

function faceInk(name: TileStyle, face: string, numerals: boolean): string {
  const style = STYLES[name];
  const key = `${name} ${numerals}`;
  const drawings = drawn.get(key) ?? style.drawings(numerals);
  drawn.set(key, drawings);
  const bare = drawings.get(face);
  if (bare === undefined) {
    throw new Error(
      `Unknown tile face ${JSON.stringify(face)}; expected one of ${FACES.join(" ")}`,
    );
  }
  const family = /^[BDSF](?=\d)/.exec(face)?.[0] as "B" | "D" | "S" | "F" | undefined;
  const ink = painted(bare, { ...style.paints, ...(family && style.familyPaints?.[family]) });
  return style.finish?.(ink, bare) ?? ink;
}

/** It has a size as well as a view box, or Firefox 115 would draw none of it on a canvas. */
function svg(width: number, height: number, marks: string, more = ""): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" ${more} fill="none" ` +
    `stroke-linecap="round" stroke-linejoin="round">${marks}</svg>`
  );
}

/** One of `FACES`, as ink with no background, or one of `SURFACES`: a standalone SVG document. */
export function partSvg(name: TileStyle, part: string, numerals: boolean): string {
  const style = STYLES[name];
  if (!SURFACES.includes(part)) return svg(60, 80, faceInk(name, part, numerals));
  return svg(
    WIDTH,
    HEIGHT,
    part === "back" ? style.back() : style.ground(GROUNDS.indexOf(part) + 1),
    'preserveAspectRatio="none"',
  );
}
