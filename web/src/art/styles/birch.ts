// The Amur's set: birch bark sewn with root, with dyed shapes stitched on and rime in the corners.
import type { Stick } from "../faces/bamboo.ts";
import type { Coin } from "../faces/dots.ts";
import { CLASSIC_PAINTS, INK } from "../faces/inks.ts";
import { blade, disc, fan, fill, line, mirrored, ORIGIN, place, rosette } from "../faces/shapes.ts";
import { traditional } from "../faces/traditional.ts";
import { within } from "./finishes.ts";
import type { Style } from "./style.ts";
import { bevel, border, coat, edging, MIDDLE, mottle, scatter } from "./surface.ts";

const { bone } = INK;

/** A roundel cut with the spiral of Amur needlework. */
const coin: Coin = (ink, large) =>
  disc(ORIGIN, 9.9, ink) +
  line(
    "M0 0a1.3 1.3 0 0 1 2.6 0a2.7 2.7 0 0 1-5.4 0a4 4 0 0 1 8 0a5.2 5.2 0 0 1-5.2 5.2",
    bone,
    0.9,
  ) +
  rosette(large ? 16 : 10, line("M-.7-8.1H.7", bone, 0.7));

/** A sprig of spruce. */
const stick: Stick = (ink, end) => {
  const tiers = Math.max(3, Math.round(end / 3.2));
  const step = (2 * end - 2) / tiers;
  const boughs = Array.from({ length: tiers }, (_, tier) => {
    const top = tier * step - end;
    return fill(
      `M0 ${top}L${tier ? 2.6 : 1} ${top}L5.2 ${top + step + 0.4}H-5.2L${tier ? -2.6 : -1} ${top}Z`,
      ink,
    );
  });
  const seam = Array.from(
    { length: tiers },
    (_, tier) => `M0 ${(tier + 0.45) * step - end}v${step * 0.4}`,
  );
  return boughs.join("") + line(`M0 0V${end - 1}`, ink, 3) + line(seam.join(""), bone, 0.8);
};

/** The binding of darker bark, whipped on with split root. */
const BINDING =
  line(border(0, 5), "#8a5229", 7) +
  line(border(3.7, 2), "#3a200f66", 0.6) +
  edging(6.6, 3, line("M-.7 .8L.9 3.8", "#3a200f", 2), line("M-.8 .6L.8 3.5", "#e0bf85", 1.2));

function rime(seed: number): string {
  const needle = line(
    "M0 0V-11M0-4L-2-6.5M0-4L2-6.5M0-7.4L-1.4-9.2M0-7.4L1.4-9.2",
    "#ffffff",
    0.65,
  );
  const fern =
    disc(ORIGIN, 9, "#dcecf555") + disc(ORIGIN, 6, "#eaf5fb99") + fan([-36, 0, 36], needle);
  return (
    place([59, 1], { turn: 225, scale: 0.9 + (seed % 3) * 0.15 }, fern) +
    place([1, 73], { turn: 45, scale: 1.1 - (seed % 2) * 0.25 }, fern)
  );
}

export const birch: Style = {
  drawings: (numerals) => traditional(coin, stick, numerals),
  paints: {
    ...CLASSIC_PAINTS,
    black: "#2a180d",
    blue: "#173856",
    green: "#1d4727",
    red: "#a3261f",
    scarlet: "#a3261f",
    label: "#2a180d",
    bone: "#f3ead8",
    gold: "#d9a75a",
    jade: "#7c9f72",
    willow: "#c2cf94",
    night: "#3b2314",
    dusk: "#8a6038",
    rose: "#7a3b1c",
    pink: "#e3a691",
    blush: "#f5e3c2",
    violet: "#3f4a80",
  },
  finish: (ink) => within(0.9, ink),
  ground: (seed) =>
    [
      mottle(seed, "#8d8478", { grain: [0.025, 0.3], from: 0.48, strength: 1.1 }),
      mottle(seed + 7, "#c99260", { grain: [0.02, 0.07], from: 0.56, strength: 1.6 }),
      scatter(seed, 30, ([x, y], chance) =>
        fill(blade([x - 3, y], [x + 2 + chance * 6, y], 0.5 + chance * 0.5), "#4a382a30"),
      ),
      // The dark scars keep to the edges, where none can be read as a stroke.
      scatter(seed + 3, 5, ([x, y], chance) => {
        const [from, reach] = x < 30 ? [0, 7] : [60, -7];
        return fill(blade([from, y], [from + reach * (1 + chance * 0.5), y], 2.2), "#2c2119aa");
      }),
      BINDING,
      rime(seed),
      bevel(5, 1, "#ffffff55", "#1c0e0466"),
    ].join(""),
  back: () => {
    const horn = mirrored(
      line(
        "M0-2C1-14 6-23 13-22C20-21 20-11 14-10C10-10 9-15 13-16M0-2C8-8 18-7 18 0",
        "#f3e7cf",
        2.3,
      ),
    );
    return [
      coat("#a2622f"),
      mottle(2, "#5d3214", { grain: [0.02, 0.35], from: 0.42, strength: 2 }),
      place(
        MIDDLE,
        {},
        rosette(2, horn, fill(blade([0, -14], [0, -28], 3.4), "#f3e7cf")),
        disc(ORIGIN, 3, "#a3261f"),
      ),
      BINDING,
      rime(1),
    ].join("");
  },
};
