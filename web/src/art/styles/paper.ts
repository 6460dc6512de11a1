// Woodblock cards on mulberry paper: a black key block, and colours a little out of register.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { CLASSIC_PAINTS, INK } from "../faces/inks.ts";
import { brushed } from "../faces/lettering.ts";
import { disc, edged, fill, line, ORIGIN, place, ring } from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { echo, within } from "./finishes.ts";
import type { Style } from "./style.ts";
import { border, coat, corners, DIAPER, diaper, MIDDLE, mottle, scatter } from "./surface.ts";

const { black, bone } = INK;
const SOOT = "#221813";
const VERMILION = "#c9361c";
const STOCK = "#f3dfae";

/** The coin of the old money cards. */
const coin: Coin = (ink) =>
  disc([0.6, 0.5], 8.9, ink) +
  ring(ORIGIN, 9, black, 1.6) +
  edged("M0-6.4Q1.1-1.1 6.4 0Q1.1 1.1 0 6.4Q-1.1 1.1-6.4 0Q-1.1-1.1 0-6.4Z", bone, black, 0.8) +
  disc(ORIGIN, 1, black);

/** A string of cash, which is what the sticks first were. */
const stick: Stick = (ink, end) => {
  const tip = end - 0.7;
  const count = Math.round(end / 2.4);
  const ribs = Array.from(
    { length: count - 1 },
    (_, rib) => `M-4 ${((rib + 1) * 2 * tip) / count - tip - 0.6}q4 2 8 0`,
  );
  const string = `M-4 ${3 - tip}q0-3 4-3t4 3V${tip - 3}q0 3-4 3t-4-3Z`;
  return (
    place([0.6, 0.4], {}, fill(string, ink)) +
    line(`M-1.7 ${3 - tip}V${tip - 3}`, bone, 1) +
    line(string, black, 1.4) +
    line(ribs.join(""), black, 0.75)
  );
};

function fibres(seed: number, colour: `#${string}`): string {
  return scatter(seed, 46, (at, chance) =>
    place(at, { turn: chance * 720 }, line(`M0 0q2 1 ${3 + chance * 4} 0`, colour, 0.25)),
  );
}

/** Where the paper did not take the ink. */
function flecks(seed: number): string {
  const path = scatter(
    seed,
    130,
    ([x, y], chance) => `M${x} ${y + 3}v${(chance * 1.6).toFixed(1)}`,
  );
  return line(path, "#f3dfaeaa", 0.35);
}

const BLOCKS = { blue: "#24558c", green: "#2f7a4b", red: "#dc4524" } as const;

export const paper: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: {
    ...CLASSIC_PAINTS,
    black: SOOT,
    blue: SOOT,
    green: "#1f5f3f",
    red: "#bd2c16",
    scarlet: "#bd2c16",
    label: SOOT,
    bone: STOCK,
    white: "#fbefcf",
    gold: "#eab12f",
    night: "#1f3a5c",
    frost: "#9dbbc4",
    rose: VERMILION,
    pink: "#ef9a7a",
    blush: "#fbefcf",
    violet: "#2a5d94",
  },
  familyPaints: { B: BLOCKS, D: BLOCKS },
  finish: (ink, bare) => within(0.89, echo(bare, [1.3, 1.1], "#eeb547"), ink, flecks(bare.length)),
  ground: (seed) =>
    [
      mottle(seed, "#b9823a", { grain: [0.035, 0.035], from: 0.45, strength: 0.9 }),
      fibres(seed, "#8a5f2a55"),
      place([0.35, 0.3], {}, line(border(1.6), VERMILION, 2)),
      line(border(3.2), SOOT, 0.8),
      corners(fill("M3.2 3.2H7.4L3.2 7.4Z", SOOT)),
      mottle(seed + 4, STOCK, { grain: [0.8, 0.5], from: 0.54, strength: 3.4 }),
    ].join(""),
  back: () =>
    [
      coat(VERMILION),
      diaper(
        9,
        line("M0 4.5L4.5 0L9 4.5L4.5 9Z", "#f0b24a", 0.6),
        disc([4.5, 4.5], 0.9, "#6b140a"),
      ),
      coat(DIAPER),
      line(border(0), STOCK, 5),
      line(border(3.2), SOOT, 0.9),
      place(MIDDLE, {}, edged("M0-22L20 0L0 22L-20 0Z", STOCK, SOOT, 1.3)),
      brushed("川", MIDDLE, SOOT, { size: 21, weight: 40 }),
      fibres(2, "#fbefcf55"),
    ].join(""),
};
