import { blade, disc, fill, line, type Point, place } from "../shapes.ts";
import {
  BLACK,
  flat,
  gleam,
  LEAF,
  lighter,
  oval,
  type Picture,
  rod,
  solid,
  WOOD,
} from "./shading.ts";

function leaf(from: Point, tip: Point, width: number): string {
  return solid(blade(from, tip, width), LEAF, line(`M${from}L${tip}`, lighter(LEAF, 0.5), 0.8));
}

export const peach: Picture = () => [
  rod("M57 4L40 12L34 19", WOOD, 2),
  solid(
    "M33 17C22 8 5 17 5 33C5 42 10 47 12 55C20 55 28 59 38 54C54 45 50 18 33 17Z",
    "#ffa3b4",
    fill(oval([36, 18], 20, 12), "#ffe3b066"),
    ...[24, 20, 16, 12].map((radius) => fill(oval([14, 52], radius), "#f5356e22")),
    line("M33 17C38 32 28 48 13 54", "#c9406a", 1.1),
    gleam("M10 32Q11 23 18 20", 2.2),
  ),
  leaf([40, 11], [15, 4], 9),
  leaf([46, 9], [57, 35], 9),
];

export const cherries: Picture = () => {
  const cherry = solid(
    "M0-9C7-15 14-8 13 1C12 9 6 13 0 13S-12 9-13 1C-14-8-7-15 0-9Z",
    "#ab0c30",
    gleam("M-9 0Q-9-6-4.5-6.5", 2.4),
  );
  return [
    place([15, 41], {}, cherry),
    place([45, 45], {}, cherry),
    rod("M15 33C17 20 24 10 33 4C39 14 44 24 45 37", "#6d8f26", 1.7),
    leaf([33, 5], [58, 12], 11),
  ];
};

export const grapes: Picture = () => {
  const rows: Point[] = [
    [30, 51.5],
    [23.5, 42],
    [36.5, 42],
    [17, 31.5],
    [43, 31.5],
    [30, 32],
    [11, 21],
    [49, 21],
    [23.5, 21],
    [36.5, 21],
  ];
  return [
    rod("M30 16Q29 8 24 3", WOOD, 2.4),
    ...rows.map((at) =>
      place(at, {}, solid(oval([0, 0], 7), "#7229b3", gleam("M-3.8-1Q-3.4-3.4-1-3.8", 1.5))),
    ),
    leaf([30, 12], [52, 4], 11),
  ];
};

export const bananas: Picture = () => {
  const banana = (turn: number) =>
    place(
      [51, 10.5],
      { turn, scale: 0.96 },
      solid(
        "M-2 0C-5 18-20 29-42 29L-44 33C-22 48 8 33 2 0Z",
        "#f7cb2c",
        line("M0 3C0 25-20 37-42 31", "#c58a10", 1),
        gleam("M-9 21Q-15 27-24 29.5", 1.3),
        disc([-44, 31], 3.4, "#4a2c10"),
      ),
    );
  return [banana(18), banana(1), banana(-17), rod("M51 11L52 4.5", "#7a7a24", 4.4)];
};

export const watermelon: Picture = () => {
  const seeds: Point[] = [
    [0, 17],
    [-6, 26],
    [6, 26],
    [-11, 35],
    [0, 36],
    [11, 35],
  ];
  return [
    place(
      [30, 2.5],
      {},
      solid(
        "M0 0L28 46Q0 65-28 46Z",
        "#f93f56",
        line("M-30 39Q0 58 30 39", "#ff9a96", 7),
        line("M-30 41Q0 60 30 41", "#f2fad4", 6),
        line("M-30 45Q0 64 30 45", "#1b8040", 8),
        ...seeds.map((at) =>
          place(at, { turn: -2 * at[0] }, fill("M0-3C3.4 1 1.8 2.8 0 2.8S-3.4 1 0-3Z", BLACK)),
        ),
      ),
    ),
  ];
};

export const pear: Picture = () => [
  rod("M30 13Q30 6 26 2.5", WOOD, 2),
  solid(
    "M30 11C37 11 38 18 39 23C41 30 49 34 49 44C49 54 39 58.5 30 58.5S11 54 11 44C11 34 19 30 21 23C22 18 23 11 30 11Z",
    "#a6c41e",
    fill(oval([43, 48], 12, 14), "#e8a82c44"),
    line("M36 44h0M41 41h0M40 48h0M34 51h0M43 46h0", "#7c8a18", 1),
    gleam("M16 44Q16 38 21 34M25.5 21Q26 17 28 15.5", 2.2),
  ),
  leaf([31, 8], [55, 11], 10),
];

export const bamboo: Picture = () => {
  const green = "#12894a";
  const joint = (top: number) =>
    solid(
      `M-5 ${top}H5Q3.4 ${top + 9} 5 ${top + 18}H-5Q-3.4 ${top + 9}-5 ${top}Z`,
      green,
      gleam(`M-1.6 ${top + 4}v10`, 1.2),
    );
  const cane = (...tops: number[]) =>
    tops.map(joint).join("") +
    tops
      .slice(1)
      .map((top) => rod(`M-5 ${top}H5`, "#b4d96a", 1.3))
      .join("");
  const spray = (from: Point, ...tips: Point[]) =>
    tips.map((tip) => flat(blade(from, tip, 6), lighter(green, 0.12))).join("");
  return [
    spray([19, 22], [2, 10], [2, 30]),
    spray([40, 22], [58, 4], [59, 22]),
    place([21, 0], {}, cane(3, 21, 39)),
    place([37, 1], {}, cane(21, 39)),
    place(
      [37, 0],
      {},
      solid("M-5 21Q-3.4 16-4.5 8L4.5 13Q3.8 18 5 21Z", green),
      rod("M-5 22H5", "#b4d96a", 1.3),
    ),
    spray([42, 40], [58, 48]),
  ];
};
