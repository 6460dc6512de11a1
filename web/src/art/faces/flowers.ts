// Any Flower matches any other, so all four are painted on the same scalloped dish.
import { INK, type Ink } from "./inks.ts";
import { type BrushCharacter, brushed } from "./lettering.ts";
import { blade, disc, edged, fan, fill, line, type Point, place, rosette } from "./shapes.ts";

const { rose, blush, red, bark, gold, amber, green, jade, violet, white, moon, black, rust } = INK;

const DISH =
  "M19 9.5C21 3.5 39 3.5 41 9.5C50 6.5 55 14 51.5 24C56.2 30 56.2 50 51.5 56" +
  "C55 66 50 73.5 41 71C39 76.5 21 76.5 19 71C10 73.5 5 66 8.5 56" +
  "C3.8 50 3.8 30 8.5 24C5 14 10 6.5 19 9.5Z";

function dish(name: BrushCharacter, ...picture: string[]): string {
  return [
    fill(DISH, blush),
    ...picture,
    line(DISH, rose, 4.2),
    line(DISH, gold, 0.45),
    disc([30, 12.3], 9.8, rose),
    disc([30, 12.3], 8.4, gold),
    disc([30, 12.3], 7.9, rose),
    brushed(name, [30, 12.3], white, { size: 11.5, weight: 14 }),
  ].join("");
}

function plum(): string {
  const blossom = (centre: Point, scale: number, turn: number): string =>
    place(
      centre,
      { scale, turn },
      rosette(5, edged("M0 0C-8-5-4-10 0-10S8-5 0 0Z", red, blush, 0.5)),
      rosette(10, line("M0 0V-4", moon, 0.4), disc([0, -4.3], 0.6, moon)),
      disc([0, 0], 1.8, gold),
    );
  const buds: Point[] = [
    [45.5, 17],
    [14.5, 19],
    [48.5, 44],
    [14.5, 59],
  ];
  return dish(
    "梅",
    line("M25 72L21 63L27 54", bark, 3.6),
    line("M27 54L20 44M27 54L36 44L40 30M22 63L40 60", bark, 2.3),
    line("M40 30L45.5 17M20 44L17 30L14.5 19M36 44L48.5 44M21 63L14.5 59", bark, 1.2),
    ...buds.map((bud) => disc(bud, 2.2, red)),
    blossom([19.5, 41], 1.15, -10),
    blossom([39.5, 33], 0.95, 20),
    blossom([39.5, 57.5], 1, 40),
  );
}

function orchid(): string {
  const bloom = (centre: Point, scale: number, turn: number): string =>
    place(
      centre,
      { scale, turn },
      fan([0, -62, 62, -128, 128], edged(blade([0, 0], [0, -12], 5.2), violet, blush, 0.4)),
      fill(blade([0, -1.5], [0, 6], 3.8), white),
      disc([0, 0.4], 1.4, gold),
    );
  const leaves = [
    [[11, 29], 6],
    [[11, 62], 3],
    [[15, 17], 4],
    [[51, 51], -5],
    [[48, 63], -4],
  ] as const;
  return dish(
    "蘭",
    ...leaves.map(([tip, bow]) => fill(blade([29, 72], tip, 2.8, bow), green)),
    line("M29 71Q29 50 36.5 37M29 71Q26 56 17.5 47", green, 1.2),
    bloom([36.5, 37], 1.25, 20),
    bloom([17.5, 47], 0.9, -24),
  );
}

/** One leaning cane under black leaves: a row of canes would be taken for the Bamboo suit. */
function bamboo(): string {
  const spray = (joint: Point, turn: number, scale: number, ink: Ink): string =>
    place(
      joint,
      { turn, scale },
      fill(blade([1, 0], [14, 13], 4, -1), ink),
      fill(blade([0, 0.5], [2, 22], 4.6, -0.6), ink),
      fill(blade([-0.8, 0.5], [-8, 14], 3.6, 0.5), ink),
    );
  const joint = (foot: Point, turn: number): string =>
    place(
      foot,
      { turn },
      fill("M-2.4 0Q-1-8-2.2-16H2.2Q1-8 2.4 0Z", green),
      line("M-2.8-16.4q2.8 1.2 5.6 0", black, 0.9),
    );
  return dish(
    "竹",
    spray([27, 54], -28, 0.9, jade),
    joint([21.5, 72], -6),
    joint([19.7, 54.6], -4),
    joint([18.5, 37.2], -8),
    line("M19 37Q25 28 35 27M20 55Q24 46 32 44", black, 0.8),
    spray([35, 27], -22, 0.85, black),
    spray([32, 44], -10, 1.05, black),
    spray([15.5, 39], 18, 0.62, black),
  );
}

function chrysanthemum(): string {
  const whorl = (count: number, length: number, ink: Ink): string =>
    rosette(count, edged(blade([0, -length], [0, 0], length * 0.24, 0.7), ink, rust, 0.55));
  const leaf = (turn: number): string =>
    place(
      [30, 69],
      { turn },
      fill(blade([0, 0], [0, -18], 5.5), green),
      place([0, -4], {}, fan([-30, 30], fill(blade([0, 0], [0, -10], 4), green))),
      line("M0-2V-13", jade, 0.6),
    );
  return dish(
    "菊",
    line("M30 55V75", green, 1.8),
    leaf(-68),
    leaf(68),
    place(
      [30, 42],
      {},
      whorl(20, 18.5, amber),
      whorl(15, 13.5, gold),
      whorl(11, 8.5, moon),
      disc([0, 0], 2.8, rust),
    ),
  );
}

export const FLOWERS = [plum(), orchid(), bamboo(), chrysanthemum()];
