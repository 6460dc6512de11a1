// Things of the river on warm white, for players who would rather not read suits.
import { CLASSIC_PAINTS } from "../faces/inks.ts";
import { pictureFaces } from "../faces/pictures/index.ts";
import { line } from "../faces/shapes.ts";
import type { Style } from "./style.ts";
import { bevel, border, coat } from "./surface.ts";

const RIPPLES = [27, 37, 47].map((y) => `M14 ${y}q4-5 8 0t8 0t8 0t8 0`).join("");

export const pictures: Style = {
  drawings: pictureFaces,
  // The pictures bring their own colours.
  paints: CLASSIC_PAINTS,
  ground: () => bevel(7.5, 1.4, "#ffffffcc", "#a88c5233"),
  back: () => coat("#1c6f80") + line(border(6, 3), "#bfe6e4", 1.2) + line(RIPPLES, "#bfe6e4", 2.4),
};
