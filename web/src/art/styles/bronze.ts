// The Yellow River's set: cast bronze, green with age, inlaid with gold, silver and turquoise.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { INK, shades } from "../faces/inks.ts";
import {
  disc,
  edged,
  fill,
  line,
  mirrored,
  ORIGIN,
  place,
  ring,
  rosette,
} from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { echo, sheen, within } from "./finishes.ts";
import type { Style } from "./style.ts";
import { bevel, border, coat, corners, DIAPER, diaper, edging, MIDDLE, mottle } from "./surface.ts";

const { bone } = INK;
const GOLD = sheen("gold", [0.6, 1], "#fff2b8", "#fbd56e", "#eab145");
const SILVER = sheen("silver", [0.6, 1], "#ffffff", "#f0f4f4", "#cbd6d8");
const TURQUOISE = sheen("turquoise", [0.6, 1], "#d2fbe9", "#92ebcf", "#6ad4b6");
const RIM = sheen("rim", [0.7, 1], "#dbb572", "#a17a3e", "#b58e4d", "#775728");
const METALS = GOLD.markup + SILVER.markup + TURQUOISE.markup;
const DARK = "#231a0e";

/** A cash coin, with its square hole. */
const coin: Coin = (ink, large) =>
  disc(ORIGIN, 9.8, ink) +
  ring(ORIGIN, 8, bone, 0.35) +
  fill("M-2.4-2.4H2.4V2.4H-2.4Z", bone) +
  rosette(
    4,
    line(large ? "M-1.6-4.3H1.6V-6.4H-1.6V-5.4H.4" : "M-1.3-5.3H1.3", bone, large ? 0.5 : 0.55),
  );

/** A tally with flared ends and a lozenge cut in it. */
const stick: Stick = (ink, end) => {
  const half = `L-3.3 ${5 - end}L-5 ${1.5 - end}V${-end}H5V${1.5 - end}L3.3 ${5 - end}`;
  return (
    fill(`M-3.3 0${half}V${end - 5}L5 ${end - 1.5}V${end}H-5V${end - 1.5}L-3.3 ${end - 5}Z`, ink) +
    fill("M0-2.6L1.1 0L0 2.6L-1.1 0Z", bone) +
    rosette(2, line(`M-2.2 ${end - 2}L0 ${end - 4.2}L2.2 ${end - 2}`, bone, 0.6))
  );
};

/** The raised rim, with its band of thunder pattern and a rivet in each corner. */
function rim(seed: number): string {
  return [
    RIM.markup,
    line(border(0), RIM.paint, 8.4),
    edging(5, 4.5, line("M-1.9 3.2V1.2H1.7V3.2H-.4V2.3", "#2a1d0baa", 0.6)),
    line(border(4.5), "#120c05bb", 0.8),
    mottle(seed + 20, "#58ab92", { grain: [0.09, 0.09], from: 0.6, strength: 3.2 }),
    corners(disc([2.5, 2.5], 1.5, "#2a1d0b"), disc([2.4, 2.4], 1.05, "#e2c07c")),
    bevel(3, 0.8, "#ffe9b0aa", "#120a02aa"),
  ].join("");
}

/** The taotie: the beast's mask of the ritual vessels. */
function mask(colour: `#${string}`): string {
  return mirrored(
    line("M3-11V-23H20V-13H9V-18H15", colour, 2.3),
    line("M0-16V9M0 10Q8 12 7 6Q5 4 3.5 6M2 15H14V9H20V22H13M6 15L8 22L10 15", colour, 2),
    edged("M4-1Q6-8 20-8Q19 3 10 3Z", DARK, colour, 1.7),
    disc([11.5, -2.6], 2.4, colour),
  );
}

export const bronze: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: {
    ...shades(DARK, "#9a6a26", "#d9a441", GOLD.paint, SILVER.paint),
    black: SILVER.paint,
    blue: SILVER.paint,
    green: TURQUOISE.paint,
    red: GOLD.paint,
    scarlet: "#ffab6b",
    label: "#fff3d0",
    bone: DARK,
    gold: "#b9832b",
    jade: "#2f7a68",
    bark: "#d9a441",
  },
  familyPaints: {
    // Dark on a plate of gold: on this metal it is a bright ground that marks the family.
    S: {
      ...shades("#e9c064", "#8a5a1a", "#2c6a5a", "#553612", DARK),
      night: GOLD.paint,
      gold: DARK,
      red: "#ffe9a8",
      pink: "#6b3d10",
      blush: DARK,
    },
    F: {
      rose: SILVER.paint,
      blush: "#1b3029",
      white: DARK,
      gold: "#d9a441",
      violet: GOLD.paint,
      rust: DARK,
      moon: "#fff2b8",
    },
  },
  finish: (ink, bare) => METALS + within(0.9, echo(bare, [0.7, 1], "#120c05"), ink),
  ground: (seed) =>
    mottle(seed, "#245648", { grain: [0.03, 0.026], from: 0.48, strength: 1.5 }) +
    mottle(seed + 5, "#120c05", { grain: [0.5, 0.5], from: 0.48, strength: 1.2 }) +
    rim(seed),
  back: () =>
    [
      coat("#4d3c20"),
      diaper(6, line("M1 5V1H5V5H2.8V2.9", "#1a120788", 0.7)),
      coat(DIAPER),
      mottle(4, "#3c8a74", { grain: [0.05, 0.05], from: 0.46, strength: 2.6 }),
      place([MIDDLE[0] + 0.7, MIDDLE[1] + 1], {}, mask("#120c05")),
      place(MIDDLE, {}, mask("#cfa65c")),
      rim(2),
    ].join(""),
};
