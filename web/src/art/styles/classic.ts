// Bone on a bamboo back, engraved and painted.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { CLASSIC_PAINTS, INK } from "../faces/inks.ts";
import { blade, disc, fill, line, ORIGIN, rosette } from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { sheen } from "./finishes.ts";
import type { Style } from "./style.ts";
import { bevel, coat, mottle } from "./surface.ts";

const { bone, gold, moon } = INK;
const CANE = sheen("cane", [1, 0], "#3a7447", "#6ba563", "#4f8c52", "#356b42");

/** The carving is kept fine, so that on a small tile a coin closes up into one countable spot. */
const coin: Coin = (ink, large) =>
  [
    disc(ORIGIN, 10, ink),
    disc(ORIGIN, 7.6, bone),
    disc(ORIGIN, 7.05, ink),
    large ? rosette(16, disc([0, -8.8], 0.42, gold)) : "",
    rosette(large ? 8 : 6, fill(blade([0, -5.2], [0, -1.7], 1.55), bone)),
    disc(ORIGIN, 1.2, gold),
  ].join("");

/** A length of cane with a knuckle at each end and one in the middle. */
const stick: Stick = (ink, end) => {
  const side = (x: number): string =>
    `M0-1H${4.6 * x}Q${5.4 * x} 0 ${4.4 * x} 1.6Q${3.6 * x} 2.8 ${3.6 * x} 4V${end - 5}` +
    `q0 1.2 ${x} 2.2q${1.2 * x} 2 ${-x} 2.8H0Z`;
  // Shallow cuts: a deep one across the middle would make one stick count as two.
  const half =
    fill(side(1) + side(-1), ink) +
    line(`M0 3V${end - 4.2}`, moon, 0.8) +
    line(`M-3 ${end - 1.7}q3-.9 6 0`, moon, 0.45);
  return rosette(2, half) + line("M-3.4 0H3.4", moon, 0.5);
};

export const classic: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: CLASSIC_PAINTS,
  ground: (seed) =>
    mottle(seed, "#b89a5c", { grain: [0.45, 0.02], from: 0.5, strength: 0.45 }) +
    bevel(7.5, 2, "#ffffffaa", "#a88c5226", 2),
  back: () =>
    [
      CANE.markup,
      coat(CANE.paint),
      mottle(1, "#1f4a2b", { grain: [0.7, 0.01], from: 0.45, strength: 1.1 }),
      line("M0 36Q30 38 60 36", "#2c5c38", 2),
      line("M0 38Q30 40 60 38", "#9cc784", 1.1),
      bevel(7.5, 2, "#d9f2b844", "#0c2a1644", 2),
    ].join(""),
};
