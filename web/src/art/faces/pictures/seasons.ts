// Any two match, so each is the same tree in the same dark blue square, which no other face has.
import type { Colour } from "../inks.ts";
import { blade, disc, edged, fill, line, type Point, place } from "../shapes.ts";
import { GOLD, type Picture, solid, WHITE } from "./shading.ts";

const FRAME = "M7 2H53Q58 2 58 7V53Q58 58 53 58H7Q2 58 2 53V7Q2 2 7 2Z";
const CROWN =
  "M17 36C7 35 7 23 14 21C13 12 22 9 25 12C28 6 38 8 39 13C47 11 50 19 47 22C54 26 51 37 42 36Q30 40 17 36Z";
const SPOTS: Point[] = [
  [16, 28],
  [21, 18],
  [31, 14],
  [41, 19],
  [44, 29],
  [26, 25],
  [36, 25],
];

function inFrame(
  ground: Colour,
  crown: Colour,
  spot: (at: Point) => string,
  ...more: string[]
): string[] {
  return [
    solid(FRAME, "#143c94", fill("M0 55Q30 43 60 55V60H0Z", ground), line(FRAME, GOLD, 6)),
    // Small, so that the blue which they share outweighs the colour which they do not.
    place(
      [5.4, 9],
      { scale: 0.82 },
      solid(CROWN, crown, ...SPOTS.map(spot)),
      edged(
        "M24 50Q29 44 27.5 39L21 32L23 31L29 35L30 29H32L32.5 35L38 31L39.5 33L33 39Q32 45 37 50Z",
        "#c98a48",
        "#3a200c",
        0.9,
      ),
    ),
    ...more,
  ];
}

const leaf = ([x, y]: Point, colour: Colour) =>
  fill(blade([x - 2, y + 2], [x + 3, y - 3], 3.4), colour);

export const spring: Picture = () =>
  inFrame("#8fd45c", "#ffb0cc", (at) => disc(at, 2.4, WHITE) + disc(at, 0.9, "#e0407c"));

export const summer: Picture = () => inFrame("#4fb548", "#74d14e", (at) => leaf(at, "#23853a"));

export const autumn: Picture = () =>
  inFrame(
    "#d9962c",
    "#ffa030",
    (at) => leaf(at, "#d1440e"),
    leaf([13, 43], "#ffa030"),
    leaf([46, 43], "#ffa030"),
  );

export const winter: Picture = () =>
  inFrame(
    WHITE,
    "#eaf4ff",
    ([x, y]) => line(`M${x} ${y - 2.4}v4.8m-2.1-3.6l4.2 2.4m0-2.4l-4.2 2.4`, "#6aa0dc", 0.8),
    line("M11 42h0M19 44h0M42 43h0M50 41h0M10 11h0M50 10h0", WHITE, 2.2),
  );
