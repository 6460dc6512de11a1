// Plain white under heavy dark strokes, for small screens and tired eyes.
import { CLASSIC_PAINTS } from "../faces/inks.ts";
import { plainFaces } from "../faces/plain.ts";
import { line, ring } from "../faces/shapes.ts";
import type { Style } from "./style.ts";
import { bevel, border, coat, MIDDLE } from "./surface.ts";

export const clear: Style = {
  drawings: plainFaces,
  paints: {
    ...CLASSIC_PAINTS,
    black: "#0b0d12",
    blue: "#0b2f91",
    green: "#04552b",
    red: "#b30d0d",
    white: "#ffffff",
    night: "#101c3d",
    rose: "#8a0f52",
  },
  ground: () => bevel(5.5, 1.2, "#ffffffff", "#5a667a44"),
  back: () =>
    coat("#27406e") + line(border(6, 2), "#dfe7f5", 1.6) + ring(MIDDLE, 9, "#dfe7f5", 3.5),
};
