import { INK } from "./inks.ts";
import { brushed } from "./lettering.ts";

// Five is the formal 伍, as on carved sets: at a glance 五 is too like 三.
const NUMERALS = ["一", "二", "三", "四", "伍", "六", "七", "八", "九"] as const;

const MYRIAD = brushed("萬", [31.5, 60], INK.red, { size: 46, stretch: 0.78, weight: 14 });

export const CHARACTERS = NUMERALS.map(
  (numeral) =>
    brushed(numeral, [33, 22.5], INK.black, { size: 42, stretch: 0.92, weight: 34 }) + MYRIAD,
);

export const CHARACTERS_BY_INDEX = NUMERALS.map(
  (numeral) =>
    brushed(numeral, [40.5, 23], INK.black, { size: 36, stretch: 1.05, weight: 38 }) + MYRIAD,
);
