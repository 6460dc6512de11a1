// The high-legibility faces: what a tile is called stands large above the fewest possible marks.
import { index, plain } from "#generated/glyphs.ts";
import { type Drawings, numbered } from "./index.ts";
import { INK, type Ink } from "./inks.ts";
import type { IndexCharacter } from "./lettering.ts";
import { disc, edged, fill, line, type Point, place, ring, rosette } from "./shapes.ts";

type Character = keyof typeof plain;

const { black, blue, green, red, white, night, rose } = INK;
const NUMERALS = ["一", "二", "三", "四", "五", "六", "七", "八", "九"] as const;
// How many marks stand in each row, for one to nine.
const PIP_ROWS = [[1], [2], [3], [2, 2], [2, 3], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];
const STICK_ROWS = [[1], [2], [3], [4], [5], [3, 3], [3, 4], [4, 4], [4, 5]];

function written(character: Character, centre: Point, size: number, ink: Ink, stretch = 1): string {
  const scale = size / 1000;
  // Characters of many strokes would clog at the weight that suits the rest.
  const weight = "萬發蘭菊梅夏".includes(character) ? 16 : 36;
  const strokes = edged(plain[character].path, ink, ink, weight);
  return place(centre, { scale, scaleY: scale * stretch }, strokes);
}

function label(character: string | number, x: number, ink: Ink): string {
  const { path, height } = index[String(character) as IndexCharacter];
  return place([x, 20.5], { scale: 32 / height }, fill(path, ink));
}

/** Centres rows of marks below the numeral, or on the whole face if there is none. */
function arranged(
  rows: number[],
  [across, down]: Point,
  numerals: boolean,
  mark: (centre: Point) => string,
): string {
  const spread = (count: number, middle: number, step: number) =>
    Array.from({ length: count }, (_, at) => middle + (at - (count - 1) / 2) * step);
  return spread(rows.length, numerals ? 59.5 : 40, down)
    .flatMap((y, row) => spread(rows[row] ?? 0, 30, across).map((x) => mark([x, y])))
    .join("");
}

function pips(rows: number[], rank: number, numerals: boolean): string {
  const step = Math.min((numerals ? 36 : 66) / rows.length, 54 / Math.max(...rows));
  const pip = (centre: Point) => disc(centre, step * 0.45, blue);
  const marks = arranged(rows, [Math.max(step, 15.5), step], numerals, pip);
  return (numerals ? label(rank, 30, blue) : "") + marks;
}

function sticks(rows: number[], rank: number, numerals: boolean): string {
  const step = Math.min(17, 58 / Math.max(...rows));
  const stretch = numerals ? 1 : 1.8;
  const [wide, tall] = [Math.min(4.4, step * 0.27), (rows.length > 1 ? 8 : 17) * stretch];
  const stick = ([x, y]: Point) =>
    fill(`M${x - wide} ${y - tall}h${2 * wide}v${2 * tall}h${-2 * wide}Z`, green);
  const marks = arranged(rows, [step, 19.5 * stretch], numerals, stick);
  return (numerals ? label(rank, 30, green) : "") + marks;
}

function character(numeral: Character, rank: number, numerals: boolean): string {
  const above = numerals
    ? label(rank, 15.5, black) + written(numeral, [44, 21], 28, black, 1.15)
    : written(numeral, [30, 21], 44, black, 0.85);
  return above + written("萬", [30, 59.5], 50, red, 0.8);
}

function wind(name: Character, initial: IndexCharacter, numerals: boolean): string {
  if (!numerals) return written(name, [30, 40], 56, black, 1.15);
  return label(initial, 30, black) + written(name, [30, 59.5], 44, black, 0.9);
}

/** White on a dark arch, under a sun. */
function season(name: Character): string {
  return (
    edged("M4 76V30a26 26 0 0 1 52 0V76Z", night, night, 2) +
    place([30, 17.5], {}, disc([0, 0], 4.4, white), rosette(8, line("M0-7V-9", white, 2))) +
    written(name, [30, 51], 46, white)
  );
}

/** Dark in a round-ended frame, under a blossom. */
function flower(name: Character): string {
  return (
    line("M19 12H13Q4 12 4 22V66Q4 76 14 76H46Q56 76 56 66V22Q56 12 47 12H41", rose, 4) +
    place([30, 14], {}, rosette(5, disc([0, -7], 5, rose)), ring([0, 0], 2.6, white, 2.6)) +
    written(name, [30, 49.5], 44, black)
  );
}

export function plainFaces(numerals: boolean): Drawings {
  return new Map([
    ...numbered(
      "B",
      STICK_ROWS.map((rows, at) => sticks(rows, at + 1, numerals)),
    ),
    ...numbered(
      "C",
      NUMERALS.map((numeral, at) => character(numeral, at + 1, numerals)),
    ),
    ...numbered(
      "D",
      PIP_ROWS.map((rows, at) => pips(rows, at + 1, numerals)),
    ),
    ["EW", wind("東", "E", numerals)],
    ["SW", wind("南", "S", numerals)],
    ["WW", wind("西", "W", numerals)],
    ["NW", wind("北", "N", numerals)],
    ["RD", written("中", [30, 40], 66, red, 1.12)],
    ["GD", written("發", [30, 40], 58, green, 1.25)],
    ["WD", line("M9 9H51V71H9Z", blue, 8)],
    ...numbered("S", (["春", "夏", "秋", "冬"] as const).map(season)),
    ...numbered("F", (["梅", "蘭", "竹", "菊"] as const).map(flower)),
  ]);
}
