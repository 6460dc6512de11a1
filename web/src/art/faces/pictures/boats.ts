import { disc, line, place, rosette } from "../shapes.ts";
import {
  CREAM,
  centred,
  darker,
  flat,
  GOLD,
  gleam,
  oval,
  type Picture,
  rod,
  solid,
  WATER,
  WHITE,
  WOOD,
} from "./shading.ts";

export const junk: Picture = () => {
  const sail = "#c9501a";
  const batten = darker(sail, 0.6);
  return [
    rod("M35 3V46M14 17V46", WOOD, 1.2),
    solid(
      "M29 9L44 2Q53 10 52 17Q57 23 55 29Q58 34 56 39L28 41Z",
      sail,
      line("M29 18L49 9M29 25L52 17M28 31L55 27M28 36L56 34", batten, 1.1),
    ),
    solid(
      "M21 20L10 15Q4 21 6 26Q2 31 4 34L3 39L22 41Z",
      sail,
      line("M21 27L6 22M21 32L4 29M22 36L3 35", batten, 1.1),
    ),
    solid(
      "M2 43Q22 49 44 45L45 42H58Q56 53 47 57.5H16Q6 53 2 43Z",
      "#5c3418",
      line("M4 47Q26 54 57 47", GOLD, 1.6),
      line("M48 45.5h0M52 45.5h0", CREAM, 1.8),
    ),
    flat("M35 1.5L24 3.5L35 6.5Z", GOLD),
  ];
};

export const steamer: Picture = () => [
  solid("M33 12C30 7 36 3 40 5C43 0 51 2 51 6C58 5 58 13 52 13C46 16 40 11 33 12Z", "#cfd6dc"),
  solid("M24 13H34L33 28H23Z", "#e03020", line("M22 14.5H36", "#26202a", 4)),
  solid(
    "M15 26H44V34H51V44H9V34H15Z",
    WHITE,
    line("M20 30.5h1M26 30.5h1M32 30.5h1M38 30.5h1", "#0d5c6b", 3),
    line("M14 37.5H46", "#e03020", 1.4),
  ),
  solid(
    "M1.5 38Q28 43 58.5 40Q57 52 50 56H14Q5 50 1.5 38Z",
    "#0a6270",
    line("M8 54H56", "#06343e", 4),
  ),
  ...[16, 26, 36, 46].map((x) => flat(oval([x, 46.5], 2.4), GOLD)),
];

export const anchor: Picture = () => {
  const [iron, rope] = ["#76818f", "#d1301f"] as const;
  return [
    centred(
      rod(oval([0, 8.5], 5.4), iron, 2.8),
      solid(
        "M-4 14H4V47C11 47 15 44 17.5 40L13 39L25 27L28 44L24 42C20 52 9 54 0 58.5C-9 54-20 52-24 42L-28 44L-25 27L-13 39L-17.5 40C-15 44-11 47-4 47Z",
        iron,
        gleam("M-1 27V46M-19 44Q-15 49-8 50.5", 1.1),
      ),
      solid(
        "M-16 17.5H16Q18 20.5 16 23.5H-16Q-18 20.5-16 17.5Z",
        iron,
        line("M-11 17v7M11 17v7", darker(iron, 0.6), 1.4),
      ),
      rod("M-5 32L5 29M-5 37L5 34M-5 42L5 39", rope, 2),
    ),
  ];
};

export const waterwheel: Picture = () => {
  const timber = "#b5793a";
  return [
    place(
      [30, 28],
      { turn: 22.5 },
      rosette(8, flat("M-3.5-26H3.5L3-17H-3Z", darker(timber, 0.25))),
      rosette(4, rod("M0-17V17", timber, 1.8)),
      rod(oval([0, 0], 17.5), timber, 3.6),
      rosette(8, disc([0, -17.5], 0.9, CREAM)),
      solid(oval([0, 0], 5.2), timber, disc([0, 0], 2, darker(timber, 0.7))),
    ),
    solid(
      "M2 50Q7 42 13 47T24 47T36 47T47 47Q54 42 58 50Q58 58 50 58H10Q2 58 2 50Z",
      WATER,
      line("M8 52q5 3 10 0M25 53q5 3 10 0M42 52q5 3 10 0", WHITE, 1.1),
    ),
  ];
};
