import { fill, line, mirrored, place } from "../shapes.ts";
import {
  BLACK,
  CREAM,
  centred,
  darker,
  eye,
  flat,
  GOLD,
  gleam,
  lighter,
  oval,
  type Picture,
  rod,
  scales,
  solid,
  WHITE,
  WOOD,
} from "./shading.ts";

export const kingfisher: Picture = () => {
  const [blue, breast] = ["#07a9cf", "#f9801c"] as const;
  return [
    rod("M14 52Q30 48 45 52", WOOD, 2.6),
    solid("M42 38L57 54L51 58L37 45Z", darker(blue, 0.25)),
    rod("M30 44L29 50M35 44V50", "#e03a1c", 1.4),
    solid(
      "M18 14C19 1 38-1 41 13C42 20 50 28 48 42C40 50 22 46 21 29C21 24 18 21 18 14Z",
      blue,
      fill("M16 22Q30 22 36 28L44 50H16Z", breast),
      fill("M16 17L27 18L31 23Q24 26 19 26Z", WHITE),
      line("M22 13.5L34 15.5", breast, 4),
      line("M36 17L40 18", WHITE, 4),
      line("M26 6.5h1M31 5.5h1M31 9h1M35 9h1", "#c4f6ff", 1.2),
    ),
    solid(
      "M33 23C44 20 51 33 53 47C41 45 30 35 33 23Z",
      "#0884c4",
      line("M39 34L49 44M43 32L51 42", "#07456e", 0.9),
      line("M37 27h1M41 27h1M39 30.5h1", "#c4f6ff", 1.3),
    ),
    flat("M20 11.5L1.5 18L20 18.5Q22 15 20 11.5Z", "#33303c"),
    eye([26.5, 13], 2.3),
  ];
};

export const duck: Picture = () => {
  const [down, bill] = ["#ffd81f", "#fa6f14"] as const;
  return [
    rod("M27 46L25 55M36 46L38 55", bill, 1.8),
    flat("M26 54L27 58H16Q20 54 26 54ZM39 54L41 58H30Q33 54 39 54Z", bill),
    solid(
      "M13 12C9 15 5 14 1.5 14C1 19 8 21 15 19Z",
      bill,
      line("M3 16Q9 18 14 16", darker(bill, 0.6), 0.7),
    ),
    solid(
      "M17 23C8 17 10 3 21 3L26 1.5L25.5 4C33 7 34 17 28 23C37 26 48 25 55 17L55.5 22L58.5 21C58 38 48 49 31 49C12 49 7 33 17 23Z",
      down,
      line("M16 31q1 3 3 3M17 37q1 3 4 3M24 43q2 2 5 2", "#c98a0c", 0.8),
      gleam("M15 10Q17 6.5 21 6.5", 1.6),
    ),
    solid(
      "M24 32C30 26 38 31 48 28Q48 33 44 34.5Q44 38 39 39C35 44 23 41 24 32Z",
      "#fbbf14",
      line("M33 34L44 34.5M32 38L39 39", "#a86c08", 0.8),
    ),
    eye([19.5, 12], 2.1),
  ];
};

export const swan: Picture = () => [
  flat("M50 12L58 22L47 18Z", "#f4591c"),
  solid(
    "M51 13C51 0 32-2 32 13C32 23 42 28 42 35C34 40 12 40 2 30C2 46 12 54 30 54C46 54 53 47 52 37C51 26 39 20 39 13C39 9 43 10 43 13Q44 18 48 18Z",
    WHITE,
    fill("M52 11L45 10L47 19H52Z", BLACK),
  ),
  solid(
    "M39 40C39 27 24 23 13 13Q10 19 14 24Q9 23 5 20Q4 28 11 32Q8 33 5 32C9 46 34 53 39 40Z",
    WHITE,
    line(
      "M27 33Q19 30 14 24M25 39Q17 37 11 32M31 31q-5 3 0 5q-5 3 0 5M35 35q-4 2 0 5",
      "#7385a8",
      0.9,
    ),
  ),
  solid(
    "M2 51Q8 45 14 50T26 50T38 50T50 50Q55 47 58 51C54 61 6 61 2 51Z",
    "#2b86c4",
    line("M14 54q5 2 10 0M34 54q5 2 10 0", WHITE, 0.9),
  ),
];

export const swallow: Picture = () => {
  const coat = "#1c2c7a";
  return [
    place(
      [27, 26.5],
      { turn: -44, scale: 0.93 },
      mirrored(
        solid(
          "M3-14C17-22 31-10 35 11C27 2 19-1 4 3Z",
          coat,
          line("M9-10L10 1M14-11L17 0M19-10L24 2M24-7L29 5", "#6a8ae0", 0.9),
        ),
      ),
      flat("M-2.5-25L0-32L2.5-25Z", GOLD),
      solid(
        "M0-27C7-27 8-20 6-15C9-6 7 4 4 11C8 19 11 27 12 36C7 30 3 24 0 19C-3 24-7 30-12 36C-11 27-8 19-4 11C-7 4-9-6-6-15C-8-20-7-27 0-27Z",
        coat,
        fill(oval([0, -1], 4.6, 11), WHITE),
        fill(oval([0, -15.5], 4.4, 3.6), "#e04428"),
      ),
      mirrored(fill(oval([3, -22], 1.1), WHITE)),
    ),
  ];
};

export const owl: Picture = () => {
  const coat = "#87491f";
  return [
    centred(
      rod("M-20 55H20", "#5c6b2a", 2.6),
      solid(
        "M-17 2L-8 8Q0 5 8 8L17 2Q20 12 18 20C22 38 16 53 0 53S-22 38-18 20Q-20 12-17 2Z",
        coat,
        fill(oval([0, 43], 11, 13), "#e8bd7c"),
        line(scales([-7.5, 35], 4, 5, 5), coat, 0.9),
      ),
      mirrored(
        solid(
          "M17 27C23 34 21 46 13 52C9 44 9 33 17 27Z",
          darker(coat, 0.25),
          line("M16 34Q17 40 14 46", lighter(coat), 0.9),
        ),
        fill(oval([8, 19], 8.6), CREAM),
        rod("M4 53V56M7 53V56", GOLD, 1.3),
      ),
      eye([-8, 19], 3.3, GOLD),
      eye([8, 19], 3.3, GOLD),
      flat("M0 21L3 25L0 31L-3 25Z", "#f58a1c"),
    ),
  ];
};
