// The Pearl's set: export porcelain, outlined in cobalt and filled with washes under the glaze.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { INK, shades } from "../faces/inks.ts";
import { blade, disc, edged, fill, line, ORIGIN, place, ring, rosette } from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { echo, within } from "./finishes.ts";
import type { Style } from "./style.ts";
import { bevel, border, coat, corners, DIAPER, diaper, edging, MIDDLE, mottle } from "./surface.ts";

const { black, bone } = INK;
const COBALT = "#14308a";
const WASH = "#5f88d6";
const WHITE = "#f7faff";

/** A saucer with a scalloped rim. */
const coin: Coin = (ink, large) =>
  rosette(10, disc([0, -7.2], 2.9, black)) +
  disc(ORIGIN, 7.6, black) +
  ring(ORIGIN, 6.3, bone, 0.7) +
  disc(ORIGIN, 6, ink) +
  rosette(5, disc([0, -2.7], 1.6, bone)) +
  disc(ORIGIN, 1.1, black) +
  (large ? rosette(10, disc([0, -8.2], 0.7, bone)) : "");

/** A painted cane of two joints, with a streak left bare for the light. */
const stick: Stick = (ink, end) => {
  const tip = end - 0.8;
  const cane = `M-4.3 ${-tip}H4.3Q2 ${-tip / 2} 4.1 0Q2 ${tip / 2} 4.3 ${tip}H-4.3Q-2 ${tip / 2} -4.1 0Q-2 ${-tip / 2} -4.3 ${-tip}Z`;
  return (
    edged(cane, ink, black, 1.5) +
    line("M-3.8 0Q0 1.2 3.8 0", black, 1.1) +
    line(`M-.7 ${2.4 - tip}V-2.2M-.7 2.8V${tip - 2.4}`, bone, 0.9)
  );
};

const GLAZE =
  bevel(9, 3, "#ffffff55", "#4a6aa822", 3) + line("M2 18V10Q2 2 10 2H24", "#ffffffe0", 1);
const WASHES = { blue: "#10256e", green: "#1b3f9f", red: "#2f5ac0" } as const;

export const porcelain: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: {
    ...shades("#0b1b58", "#16328a", "#2c54b2", "#7fa3e3", "#bcd0f3", WHITE),
    black: "#0b1b58",
    blue: "#10256e",
    green: "#16358f",
    red: "#1a3c9c",
    scarlet: "#a82210",
    label: "#8c190b",
    bone: WHITE,
  },
  familyPaints: {
    B: { ...WASHES, gold: "#dbe6fa" },
    D: WASHES,
    S: { night: "#0d1f62", gold: WHITE, jade: "#8fb0ea", dusk: WASH },
    F: { rose: "#16358f", blush: WHITE, gold: "#bcd0f3", red: "#16358f", amber: "#3561bd" },
  },
  // Cobalt bleeds a little into the glaze.
  finish: (ink, bare) => within(0.91, echo(bare, [0.5, 0.5], "#d3dff7"), ink),
  ground: (seed) =>
    [
      mottle(seed, "#9db8d8", { grain: [0.03, 0.03], from: 0.48, strength: 0.5 }),
      line(border(1.7, 7.3), "#5f88d655", 3.4),
      edging(4, 8, line("M-2 .9Q0 4.9 2 .9", COBALT, 0.6)),
      corners(line("M1.2 8Q5 8.4 4.2 4.2Q8.4 5 8 1.2", COBALT, 0.7)),
      line(border(0.5, 8.5), COBALT, 1),
      GLAZE,
    ].join(""),
  back: () =>
    [
      coat(WHITE),
      diaper(
        10,
        ...[0, 10].flatMap((x) => [0, 10].map((y) => ring([x, y], 5, WASH, 0.7))),
        ring([5, 5], 5, COBALT, 0.7),
        disc([5, 5], 1, COBALT),
      ),
      coat(DIAPER),
      line(border(0, 9), COBALT, 7),
      line(border(4.6, 5), WHITE, 2.2),
      place(
        MIDDLE,
        {},
        disc(ORIGIN, 19.5, WHITE),
        disc(ORIGIN, 18, COBALT),
        rosette(10, fill(blade([0, -5], [0, -16.5], 6.4), WHITE), line("M0-7V-12", WASH, 1.3)),
        disc(ORIGIN, 3.6, WHITE),
      ),
      GLAZE,
    ].join(""),
};
