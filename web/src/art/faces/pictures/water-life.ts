import { disc, fan, fill, line, mirrored, place, rosette } from "../shapes.ts";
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
  paired,
  rod,
  scales,
  solid,
  WHITE,
} from "./shading.ts";

export const carp: Picture = () => {
  const [skin, fin] = ["#ff8412", "#f4590e"] as const;
  return [
    place(
      [33, 27],
      { turn: -45, scale: 0.97 },
      solid(
        "M-15 0C-19-7-24-14-32-14C-33-8-30-3-27 0C-30 4-33 9-31 15C-24 14-19 7-15 0Z",
        fin,
        line("M-18-1L-29-10M-19 0L-28-4M-19 1L-28 5M-18 2L-28 11", lighter(fin, 0.55), 0.9),
      ),
      solid(
        "M14-11C10-20 0-21-10-17C-7-14-7-11-8-7Z",
        fin,
        line("M8-11L3-18M2-11L-4-17", lighter(fin), 0.9),
      ),
      solid("M2 10C0 16-4 18-9 18C-8 14-8 10-6 7Z", fin),
      solid(
        "M34 1C31-8 20-14 7-14C-4-14-12-7-20-3V4C-11 7-4 14 9 14C21 14 31 9 34 1Z",
        skin,
        fill("M-20 3C-5 6 12 11 34 3V16H-20Z", "#ffd47a"),
        place([13, -16], { turn: 90 }, line(scales([0, 0], 6, 9, 5.6), "#c4480099", 0.8)),
        line("M18-11Q11 0 18 11", darker(skin, 0.5), 1.1),
        gleam("M9-11Q-1-11-9-6", 1.5),
      ),
      solid("M15 6C16 14 11 20 4 22C3 16 7 9 15 6Z", fin),
      line("M34 1Q31 4 28 3", darker(skin, 0.7), 1),
      eye([24, -3], 2.1, WHITE),
    ),
  ];
};

export const blueFish: Picture = () => {
  const skin = "#1d5fe0";
  const rays = "M26 16L33 3M32 17L39 5M26 44L33 57M32 43L39 55";
  return [
    solid(
      "M42 30L57 17Q59 24 55 30Q59 36 57 43Z",
      GOLD,
      line("M46 29L56 22M46 31L56 38M47 30H55", "#b06f08", 0.8),
    ),
    solid(
      "M17 17C22 7 32 2 43 2C38 12 39 20 42 30C39 40 38 48 43 58C32 58 22 53 17 43Z",
      "#173fb0",
      line(rays, "#7fb4ff", 0.9),
    ),
    solid(
      "M2 31C7 21 15 13 26 13C36 13 42 23 47 27V33C42 38 36 47 26 47C15 47 7 40 2 31Z",
      skin,
      place([46, 12], { turn: 90 }, line(scales([0, 0], 9, 10, 4.4), "#0c2a8066", 0.6)),
      line("M20 12Q27 30 20 48", "#a8e0ff", 3),
      line("M30 12Q36 30 30 48", "#a8e0ff", 2.6),
      line("M39 20Q42 30 39 40", "#a8e0ff", 1.8),
      gleam("M9 23Q12 19 16 17", 1.5),
    ),
    flat("M20 33Q26 29 31 32Q29 39 20 33Z", GOLD),
    line("M2.5 31Q5 33 8 32.5", BLACK, 1),
    eye([13, 27.5], 2.2, WHITE),
  ];
};

export const dolphin: Picture = () => {
  const skin = "#6c90b8";
  return [
    solid("M27 12C31 5 38 2 45 3C41 7 41 11 43 17Z", darker(skin, 0.15)),
    solid(
      "M49 45C43 44 37 48 34 55C40 53 44 54 47 51C50 55 53 55 56 58C59 52 55 46 49 45Z",
      darker(skin, 0.15),
    ),
    solid(
      "M3 30C1 28 5 26 8 24C8 14 19 8 30 9C47 10 58 26 51 48L46 48C46 38 39 31 29 30C20 29 12 32 3 30Z",
      skin,
      fill("M2 29C12 28 16 23 28 24C41 25 49 36 48 50H2Z", "#eef4f8"),
      gleam("M15 16Q24 10.5 34 13", 1.8),
    ),
    solid("M23 26C22 33 26 40 33 41C31 36 32 32 31 27", skin),
    line("M4 28.5Q11 28.5 15 25.5", BLACK, 0.9),
    eye([17.5, 21], 1.8),
  ];
};

export const crab: Picture = () => {
  const shell = "#e5261b";
  return [
    paired(
      rod("M14 38L23 36L27 41M14 42L22 44L25 51M11 46L17 51L17 57", shell, 2.6),
      rod("M12 33Q22 30 22 22", shell, 4),
      solid(
        "M21 25C12 24 9 14 13 6C15 10 17 13 20 14C22 10 21 6 19 2C30 6 32 22 21 25Z",
        shell,
        gleam("M25 11Q26.5 15 25 19", 1.4),
      ),
      rod("M5 30V24", shell, 1.6),
      eye([5, 23], 2.3),
    ),
    centred(
      solid(
        "M0 27C10 27 18 31 18 38C17 46 8 51 0 51S-17 46-18 38C-18 31-10 27 0 27Z",
        shell,
        fill("M-18 43Q0 51 18 43V52H-18Z", "#ff9a6e"),
        gleam("M-13 36Q-11 32-5 31"),
        mirrored(
          line("M7 33Q3 37 5 43M0 39H4", darker(shell, 0.5), 0.9),
          line("M11 36h0M13 39h0M10 40h0", CREAM, 1.1),
        ),
      ),
    ),
  ];
};

export const shrimp: Picture = () => {
  const shell = "#ff7d62";
  return [
    line("M14 13C2 16 1 30 5 41M16 15C8 22 9 30 12 35", "#b8382a", 1.2),
    rod("M25 22L20 30M31 23L27 32M36 25L33 33", "#f2644e", 1.2),
    solid(
      "M28 48C23 41 16 40 10 43Q13 48 19 50Q14 53 13 57C20 59 26 56 28 52Z",
      "#f2543c",
      line("M26 49L15 44M26 51L17 56", CREAM, 0.8),
    ),
    solid(
      "M4 6C14 8 24 2 36 4C50 6 58 17 57 31C56 47 42 58 26 54V46C36 47 42 41 42 33C42 26 37 24 30 24C19 24 11 16 4 6Z",
      shell,
      line(
        "M37 3Q41 14 34 25M52 11Q49 22 40 27M59 29Q51 35 41 33M53 47Q44 46 39 40M39 56Q34 51 34 44",
        "#ffe2d2",
        4,
      ),
      line(
        "M35 3Q39 14 32 25M50 9Q48 20 39 26M59 27Q51 33 41 31M54 45Q45 44 40 39M41 56Q36 51 35 44",
        "#b8382a",
        1,
      ),
      gleam("M23 8Q28 7 32 7.5", 1.6),
    ),
    eye([20, 13], 2.4),
  ];
};

export const turtle: Picture = () => {
  const [shell, skin] = ["#5c7a1c", "#a9b545"] as const;
  const plates =
    "M0 23L6 27V36L0 40L-6 36V27ZM0 23V15M0 40V51M6 27L15 22M-6 27L-15 22M6 36L15 42M-6 36L-15 42";
  return [
    paired(
      solid("M9 19C16 11 27 15 28 27C23 23 19 24 14 28Z", skin),
      solid("M13 41C20 42 24 49 22 56C16 55 11 52 8 47Z", skin),
    ),
    centred(
      flat("M-3 50L0 58.5L3 50Z", skin),
      solid("M-5 18C-9 9-6 1.5 0 1.5S9 9 5 18Z", skin),
      mirrored(eye([3.4, 7.5], 1.4)),
      solid(
        oval([0, 33], 17, 19),
        darker(shell, 0.25),
        place([0, 33], {}, fan([15, 45, 75, 105, 135, 165], line("M0-20V20", "#b5bd52", 0.9))),
      ),
      solid(oval([0, 32.5], 13.5, 15.5), shell, line(plates, "#d5d96e", 1.4)),
    ),
  ];
};

export const frog: Picture = () => {
  const skin = "#52c42b";
  const spots = (path: string) => line(path, "#1f7a1f", 3);
  return [
    solid("M15 32L14 47L6 49L9 51L6 54L17 52L22 36Z", darker(skin, 0.15)),
    solid(oval([13, 12], 5.5), darker(skin, 0.1)),
    solid(
      "M2 19C4 14 11 12 16 11C18 3 30 4 30 14C44 17 56 30 55 46C46 53 26 49 18 39C13 33 11 27 4 24Q1.5 22 2 19Z",
      skin,
      fill("M0 21Q14 26 23 24C22 34 32 42 42 52H0Z", "#eef5a8"),
      spots("M34 21h.5M41 25h.5M32 28h.5"),
      line("M2 21Q14 26 23 23.5M7 17.5h0", darker(skin, 0.75), 1.1),
    ),
    solid("M52 49C60 50 59 57 52 57H32L36 54.5L33 52L42 51Z", darker(skin, 0.1)),
    solid(
      "M55 50C46 55 35 47 35 38C36 29 50 31 55 39Q59 46 55 50Z",
      skin,
      spots("M42 38h.5M49 41h.5M46 46h.5"),
    ),
    solid(
      "M25 32C23 39 25 45 24 51L17 54.5L21 55L19 58L25 56.5L28 58L29 52C31 45 32 40 31 34",
      skin,
    ),
    eye([22.5, 13], 2.8, GOLD),
  ];
};

export const snail: Picture = () => {
  const [shell, skin] = ["#cf8420", "#dcc08a"] as const;
  return [
    rod("M48 22L44 9M53 22L56 9", skin, 1.4),
    solid(
      "M57 27C58 17 44 16 44 26C44 38 42 44 34 45H14C10 51 5 53 2 56C16 58 34 58 44 57C55 55 56 40 57 27Z",
      skin,
      fill("M56 50Q34 56 2 54V59H56Z", "#a8864e"),
    ),
    place(
      [24, 34.5],
      { scale: 0.9 },
      solid(
        oval([0, 0], 19.5),
        shell,
        line("M11 17C21 1 9-13-2-12C-16-10-16 9-4 11C6 12 9 0 0-2", "#ffd98a", 2.4),
        line("M6 19C20 7 11-9-1-8.5C-12-7-12 6-4 7.5C3 8 4 1-2 .5", "#5c2c0c", 2.2),
        rosette(20, line("M0-19.5Q1.5-18 1-15.5", "#7a420e", 0.8)),
      ),
    ),
    eye([43.5, 7.5], 2.2),
    eye([56, 7.5], 2.2),
    line("M48 27Q51 30 54 27", BLACK, 1),
  ];
};

export const shell: Picture = () => {
  const colour = "#b48ee8";
  const rib = (length: number, shade: number) =>
    solid(
      `M0 0L-6.5 ${7 - length}C-7 ${-2 - length} 7 ${-2 - length} 6.5 ${7 - length}Z`,
      lighter(colour, shade),
      gleam(`M-1 ${5 - length}V${16 - length}`, 1.4),
    );
  return [
    centred(solid("M-13 44H13L11 55Q0 58-11 55Z", darker(colour, 0.2))),
    place(
      [30, 53],
      {},
      fan([-45, 45], rib(35, 0)),
      fan([-31, 31], rib(43, 0.3)),
      fan([-16, 16], rib(47, 0)),
      rib(49, 0.3),
    ),
    solid(oval([30, 47], 7), WHITE, disc([28, 45], 2.4, "#ffffff")),
  ];
};
