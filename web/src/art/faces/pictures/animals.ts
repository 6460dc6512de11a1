import { disc, fill, line, mirrored, place } from "../shapes.ts";
import {
  BLACK,
  CREAM,
  centred,
  eye,
  flat,
  GOLD,
  gleam,
  oval,
  type Picture,
  paired,
  solid,
  WHITE,
} from "./shading.ts";

export const dragonfly: Picture = () => {
  const [body, wing] = ["#089680", "#5fe0c4"] as const;
  return [
    paired(
      solid(
        "M2 18C10 8 27 4 28.5 10C29 17 14 20 2 20Z",
        wing,
        line("M4 18L26 10M12 12L14 19M19 9L21 17", body, 0.7),
      ),
      solid(
        "M2 22C14 20 28 24 26 31C23 37 9 31 2 24Z",
        wing,
        line("M4 23L24 30M13 22L11 29M20 24L17 32", body, 0.7),
      ),
    ),
    centred(
      solid(
        "M-3.2 26H3.2L2.6 53L0 58.5L-2.6 53Z",
        body,
        line("M-4 34h8M-4 39h8M-4 44h8M-4 49h8", "#b8f5d8", 1.1),
      ),
      solid(oval([0, 20], 4.8, 8.5), body, gleam("M-1.5 16V21", 1.3)),
      mirrored(solid(oval([3.2, 8], 4), "#0b6e6a", disc([2.6, 6.6], 1.2, WHITE))),
    ),
  ];
};

export const butterfly: Picture = () => {
  const wing = "#dd2a9c";
  const [upper, lower] = [
    "M2 27C6 13 17 3 27 5C31 14 27 28 17 31L2 32Z",
    "M2 31L16 30C27 34 26 50 17 55C8 56 3 44 2 35Z",
  ];
  return [
    paired(
      solid(lower, wing, line(lower, "#64104e", 4.5), flat(oval([15, 43], 3.6, 4.6), GOLD)),
      solid(
        upper,
        wing,
        line(upper, "#64104e", 4.5),
        line("M4 28L14 22M6 29L20 26", "#8c1468", 0.8),
        flat(oval([19, 16], 4.4, 5), "#ffd9ee"),
      ),
      line("M1 18Q2 9 7 5", BLACK, 1.2),
      disc([7, 5], 1.5, BLACK),
    ),
    solid(oval([30, 34], 3, 13), "#3d1838"),
    solid(oval([30, 19.5], 3.4), "#3d1838"),
  ];
};

export const panda: Picture = () => {
  const fur = "#232028";
  return [
    solid("M17 34L14 48Q8 49 9 53H21L26 38ZM37 38L38 48Q33 49 34 53H44L47 38Z", fur),
    solid(
      "M16 19C22 10 33 9 40 11C52 11 58 20 58 31C58 38 56 42 58 54H47Q45 51 49 49L44 42Q38 44 34 43L33 55H22Q20 51 24 49L19 36Z",
      WHITE,
      fill("M26 8H35C32 20 38 30 35 58H14ZM43 44Q45 30 60 29V58H43Z", fur),
    ),
    solid(oval([6.5, 15], 4.6), fur),
    solid(oval([24, 14], 4.8), fur),
    solid("M15 13C24 13 29 20 29 28C29 36 21 40 14 40S1.5 36 1.5 28C1.5 20 7 13 15 13Z", WHITE),
    place(
      [14, 0],
      {},
      mirrored(
        place([5.6, 26], { turn: -28 }, fill(oval([0, 0], 3.3, 4.6), fur)),
        disc([5, 25], 1, WHITE),
        line("M0 33V35Q1.5 37 3.5 35.5", fur, 0.9),
      ),
      fill(oval([0, 32], 2.8, 1.9), fur),
    ),
  ];
};

export const buffalo: Picture = () => {
  const hide = "#575c6e";
  return [
    paired(
      solid(
        "M10 27C16 23 23 25 26 30C21 35 14 35 10 32Z",
        hide,
        fill(oval([18, 30], 4.5, 1.8), "#d9a0a0"),
      ),
      solid(
        "M6 17C17 18 25 14 19 2C33 9 32 27 8 26Z",
        "#e3cc9c",
        line("M13 17L14 26M18 15L21 24M21 13L27 18", "#8a7048", 0.8),
      ),
    ),
    centred(
      solid(
        "M0 15C9 15 13 19 13 28C13 36 10 41 9 48H-9C-10 41-13 36-13 28C-13 19-9 15 0 15Z",
        hide,
        fill("M-8 14L-5 22L-2 19L0 24L2 19L5 22L8 14Z", "#2c2e3a"),
      ),
      solid("M0 42C8 42 12 46 11.5 51C11 57 5 58 0 58S-11 57-11.5 51C-12 46-8 42 0 42Z", "#a89ca4"),
      mirrored(fill(oval([5, 48.5], 1.9, 2.3), BLACK)),
      line("M-4 54Q0 55.5 4 54", BLACK, 0.9),
      eye([-7, 31], 1.9, CREAM),
      eye([7, 31], 1.9, CREAM),
    ),
  ];
};
