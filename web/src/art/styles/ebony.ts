// Black lacquer over red, inlaid with mother-of-pearl and lined in gold.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { INK, shades } from "../faces/inks.ts";
import { blade, disc, edged, fill, line, ORIGIN, place, ring, rosette } from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { sheen, within } from "./finishes.ts";
import type { Style } from "./style.ts";
import { bevel, border, coat, corners, MIDDLE, scatter } from "./surface.ts";

const { bone, gold } = INK;
const PEARL = sheen(
  "pearl",
  [1, 0.8],
  "#ffffff",
  "#bfe6ff",
  "#f6f0ff",
  "#e3c2f7",
  "#c9f7ee",
  "#ffffff",
);
const ABALONE = sheen("abalone", [0.8, 1], "#d9ffe9", "#6fe3c0", "#b5f2e6", "#6fc2f0", "#c4f7c9");
const SHELL = sheen("shell", [1, 0.8], "#ffe3d6", "#ff9fb0", "#ffc7c0", "#f797d0", "#ffdcb8");
const GOLD = sheen("gold", [0.6, 1], "#fff0b0", "#eec25a", "#cf952e");
const GLOSS = sheen("gloss", [0.7, 1], "#ffffff2e", "#ffffff08", "#ffffff00");
const INLAYS = PEARL.markup + ABALONE.markup + SHELL.markup + GOLD.markup;
const BLACK = "#0e0b10";

/** A blossom of shell petals in a ring of wire. */
const coin: Coin = (ink, large) =>
  ring(ORIGIN, 9.3, gold, 1.1) +
  rosette(
    large ? 8 : 6,
    edged(
      large ? "M0 0C-6-7-2-8.2 0-8.2S6-7 0 0Z" : "M0 0C-8-6.5-2.6-8.2 0-8.2S8-6.5 0 0Z",
      ink,
      bone,
      0.4,
    ),
  ) +
  disc(ORIGIN, 2.3, bone) +
  disc(ORIGIN, 1.8, gold);

/** A sliver of shell, banded and studded with gold. */
const stick: Stick = (ink, end) =>
  fill(
    `M0 ${-end}L4.3 ${3.4 - end}Q3.6 0 4.3 ${end - 3.4}L0 ${end}L-4.3 ${end - 3.4}Q-3.6 0-4.3 ${3.4 - end}Z`,
    ink,
  ) +
  rosette(2, line(`M-4 ${end - 3.8}H4`, gold, 0.7)) +
  edged("M-2.2 0L0-2.6L2.2 0L0 2.6Z", gold, bone, 0.35);

const LINING = [
  GLOSS.markup,
  fill("M0 0H60V14Q26 20 0 44Z", GLOSS.paint),
  corners(
    line("M30 2.4H7A4.6 4.6 0 0 1 2.4 7V37", "#d6a847", 1.15),
    disc([3.4, 3.4], 0.9, "#e6f3ff"),
  ),
  bevel(6, 1, "#ffffff66", "#00000088"),
].join("");

export const ebony: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: {
    ...shades(BLACK, "#8a5a2a", ABALONE.paint, GOLD.paint, PEARL.paint),
    black: PEARL.paint,
    blue: PEARL.paint,
    green: ABALONE.paint,
    red: GOLD.paint,
    scarlet: "#ff7a5c",
    label: "#f7dc92",
    bone: BLACK,
    gold: "#dcaa44",
    amber: GOLD.paint,
    bark: "#b9832b",
    jade: "#2f8f86",
  },
  familyPaints: {
    B: { red: SHELL.paint },
    D: { red: SHELL.paint },
    S: {
      night: "#8f1c14",
      dusk: "#dcaa44",
      gold: "#f7d477",
      pink: SHELL.paint,
      rose: "#5a0f0a",
      red: "#6d130d",
      jade: ABALONE.paint,
      green: "#14554c",
      frost: "#a9d4f0",
    },
    F: {
      rose: PEARL.paint,
      blush: "#171a2e",
      white: BLACK,
      red: SHELL.paint,
      violet: SHELL.paint,
      rust: BLACK,
      black: GOLD.paint,
    },
  },
  finish: (ink) => INLAYS + within(0.91, ink),
  ground: (seed) =>
    scatter(seed, 70, ([x, y], chance) =>
      disc([x, 74 - (y * y) / 200], 0.14 + chance * 0.2, "#d6a84788"),
    ) + LINING,
  back: () =>
    [
      INLAYS,
      coat(BLACK),
      scatter(1, 160, (at, chance) => disc(at, 0.14 + chance * 0.25, "#d6a847aa")),
      line(border(6.5), "#d6a84766", 0.4),
      place(
        MIDDLE,
        {},
        disc(ORIGIN, 19, BLACK),
        ring(ORIGIN, 19, "#d6a847", 0.8),
        place(
          ORIGIN,
          { turn: 22.5 },
          rosette(8, fill(blade([0, -8], [0, -17.5], 4), ABALONE.paint)),
        ),
        rosette(8, edged(blade([0, -2.5], [0, -16], 6), PEARL.paint, BLACK, 0.5)),
        disc(ORIGIN, 3, GOLD.paint),
      ),
      LINING,
    ].join(""),
};
