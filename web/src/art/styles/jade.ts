// The Yangtze's set: pale jade, polished round and carved deep.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { INK, shades } from "../faces/inks.ts";
import { disc, line, ORIGIN, place, ring, rosette } from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { echo, within } from "./finishes.ts";
import type { Style } from "./style.ts";
import { bevel, coat, corners, MIDDLE, mottle } from "./surface.ts";

const { willow, jade: polish } = INK;

/** A bi: the pierced disc, with its raised grains. */
const coin: Coin = (ink, large) =>
  ring(ORIGIN, 6.2, ink, 7) +
  rosette(large ? 12 : 8, disc([0, -6.3], large ? 0.8 : 0.95, willow)) +
  (large ? ring(ORIGIN, 8.4, polish, 0.4) + ring(ORIGIN, 4.1, polish, 0.4) : "");

/** A tubular bead with a collar at each end. */
const stick: Stick = (ink, end) =>
  line(`M0 ${4.2 - end}V${end - 4.2}`, ink, 8.2) +
  rosette(2, line(`M-3.2 ${end - 4}H3.2`, ink, 3), line(`M-3.2 ${end - 4}H3.2`, willow, 0.7)) +
  line(`M1.1 ${7 - end}V${end - 7}`, polish, 1.1);

const CLOUD = "M5 17V10Q5 5 10 5H17M9.5 15Q8 8.5 13 9Q16 10 14.5 12.5Q13 14 12 12.4";

export const jade: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: {
    ...shades("#062b20", "#0c432f", "#1f6b4a", "#62ad85", "#a9dcba", "#e2f5e2"),
    black: "#04211a",
    blue: "#052f3c",
    green: "#084a29",
    red: "#83240d",
    scarlet: "#961a0a",
    label: "#04211a",
    bone: "#e2f4e0",
    gold: "#dcc06e",
  },
  familyPaints: {
    S: { night: "#032016", dusk: "#3f8f69", gold: "#cdeccf", red: "#0c432f", rose: "#14573f" },
    F: { rose: "#5a3510", blush: "#f4f9e8", gold: "#d9e9bd", amber: "#8f5c1a", rust: "#42260a" },
  },
  finish: (ink, bare) =>
    within(0.95, echo(bare, [0.8, 1], "#f6fff4"), echo(bare, [-0.35, -0.5], "#052219"), ink),
  ground: (seed) =>
    [
      mottle(seed, "#3f9e6c", { grain: [0.028, 0.04], from: 0.47, strength: 1.15 }),
      mottle(seed + 9, "#ffffff", { grain: [0.06, 0.035], from: 0.5, strength: 2 }),
      bevel(12, 5, "#ffffff38", "#0f6a4426", 5),
      line("M2.6 19V13Q2.6 2.6 13 2.6H21", "#ffffffd0", 1.1),
      line("M57.6 56V62Q57.6 71.6 48 71.6H36", "#e6ffe888", 0.9),
    ].join(""),
  back: () => {
    const carving = (colour: `#${string}`) =>
      corners(line(CLOUD, colour, 1.3)) +
      place(
        MIDDLE,
        {},
        ring(ORIGIN, 17, colour, 1.3),
        ring(ORIGIN, 5.5, colour, 1.3),
        rosette(10, line("M0-11.5a1.2 1.2 0 1 1 1.4 1.2q-2.6 .2-2.6-2.6", colour, 1)),
      );
    return [
      coat("#2b7d58"),
      mottle(3, "#0b4430", { grain: [0.04, 0.04], from: 0.42, strength: 2.2 }),
      mottle(8, "#9fe0b4", { grain: [0.05, 0.03], from: 0.52, strength: 1.8 }),
      place([0.5, 0.7], {}, carving("#a9e6c0")),
      carving("#08382a"),
      bevel(12, 5, "#ffffff22", "#03241828", 5),
    ].join("");
  },
};
