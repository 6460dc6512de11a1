import { disc, fan, fill, line, mirrored, place, rosette } from "../shapes.ts";
import {
  centred,
  darker,
  flat,
  GOLD,
  gleam,
  oval,
  type Picture,
  paired,
  rod,
  solid,
  WATER,
  WHITE,
} from "./shading.ts";

export const bridge: Picture = () => {
  const stone = "#8a7f68";
  return [
    paired(rod("M0 10Q14 10 26 22M0 7V20M10 8.5V22M19 13V27M26.5 20V33", "#c9301f", 2)),
    centred(
      solid(
        "M-28.5 32Q-15 18 0 18T28.5 32V52H15V48C15 24-15 24-15 48V52H-28.5Z",
        stone,
        line("M-17.5 52V48C-17.5 21 17.5 21 17.5 48V52", "#c4b898", 5),
        place(
          [0, 45],
          {},
          fan([-75, -50, -25, 0, 25, 50, 75], line("M0-12V-20", darker(stone, 0.5), 0.8)),
        ),
        mirrored(line("M15 47H29M20 41H29M18 35H29M13 29H24M24 41V48", darker(stone, 0.4), 0.8)),
      ),
      line("M-11 50q2.7-3 5.5 0t5.5 0t5.5 0t5.5 0", WATER, 2.4),
    ),
  ];
};

export const pagoda: Picture = () => {
  const storey = (top: number, scale: number) =>
    place(
      [30, top],
      { scale, scaleY: 1 },
      solid(
        "M-13 7H13V18H-13Z",
        "#f2d9a0",
        line("M-11 7V18M11 7V18", "#c9301f", 3),
        fill("M-3.5 18V14a3.5 3 0 0 1 7 0V18Z", "#5c1c14"),
      ),
      solid(
        "M-9 0H9Q16 7 27 4Q25 11 17 11H-17Q-25 11-27 4Q-16 7-9 0Z",
        "#159a84",
        line("M0 1V11M-5 1L-8 11M5 1L8 11M-10 3L-15 11M10 3L15 11", "#0a5548", 0.8),
      ),
    );
  return [
    rod("M30 3V10", GOLD, 2),
    storey(39, 1),
    storey(24, 0.8),
    storey(9, 0.58),
    rod("M13 57.5H47", "#b3a995", 1.6),
  ];
};

export const lantern: Picture = () => {
  const [silk, trim] = ["#ff9a0a", "#c9231a"] as const;
  return [
    centred(
      rod("M0 2.5V8M0 42V49", trim, 1.4),
      solid(
        "M-2.5 48H2.5L5.5 58.5H-5.5Z",
        trim,
        line("M-1.5 51L-2 58M1.5 51L2 58", "#ff8a5c", 0.7),
      ),
      solid(
        oval([0, 25], 23, 16.5),
        silk,
        fill(oval([0, 25], 14, 12), "#ffe27a88"),
        fill(oval([0, 25], 8, 8), "#fff7c8aa"),
        line(oval([0, 25], 15.5, 16.5) + oval([0, 25], 7, 16.5), "#d1580c", 1),
      ),
      solid("M-9 6.5H9V11.5H-9Z", trim),
      solid("M-9 38.5H9V43.5H-9Z", trim),
    ),
  ];
};

export const teapot: Picture = () => {
  const [glaze, blue] = ["#78c8f0", "#1a4bab"] as const;
  return [
    rod("M21 28C16-4 52-4 47 28", "#c99a4a", 2.2),
    solid("M18 50C6 48 10 33 1.5 25L7.5 23C13 28 12 35 19 36Z", glaze),
    flat("M23 53H45L46 58H22Z", blue),
    solid(
      "M22 26H46C60 32 58 50 46 55H22C10 50 8 32 22 26Z",
      glaze,
      line("M12 50Q34 56 56 50", blue, 2),
      place(
        [34, 39.5],
        {},
        mirrored(line("M6 2C12 7 19 3 16-2C14-4 11-2 13 0", blue, 1.3)),
        rosette(6, fill(oval([0, -4.4], 2.2, 3.2), blue)),
        disc([0, 0], 1.8, WHITE),
      ),
      gleam("M16 38Q16 33 21 30", 1.6),
    ),
    solid("M24 26.5C26 18 42 18 44 26.5Z", glaze, line("M20 25.5H48", blue, 2.4)),
    solid(oval([34, 17.5], 2.8), blue),
  ];
};

export const parasol: Picture = () => {
  const paper = "#5548dc";
  const blossom = rosette(5, disc([0, -2], 1.5, "#ffe6f2")) + disc([0, 0], 1, GOLD);
  return [
    place(
      [32, 30],
      { turn: -24 },
      rod("M0-27V26", "#c99a4a", 2.4),
      rod("M0 19V27", "#b3261c", 3),
      rod("M-13 0L0 11L13 0", "#c99a4a", 0.7),
      solid(
        "M0-24C12-22 23-14 29-2L22 1L12 3L0 4L-12 3L-22 1L-29-2C-23-14-12-22 0-24Z",
        paper,
        mirrored(line("M0-24V4M0-24Q8-14 12 3M0-24Q16-15 22 1", darker(paper, 0.55), 0.8)),
        line("M-29-3.5Q0 7.5 29-3.5", "#c4c0ff", 2),
        place([-14, -8], {}, blossom),
        place([-4, -13], {}, blossom),
        place([9, -6], {}, blossom),
      ),
      flat("M-3-27H3L5-22Q0-20-5-22Z", GOLD),
    ),
  ];
};
