// Any Season matches any other, so all four are seen through the same arched window at night.
// No other face has a dark ground, which marks the family at any size and without colour.
import { INK, type Ink } from "./inks.ts";
import { type BrushCharacter, brushed } from "./lettering.ts";
import {
  blade,
  disc,
  edged,
  fan,
  fill,
  line,
  mirrored,
  type Point,
  place,
  rosette,
} from "./shapes.ts";

const {
  night,
  dusk,
  frost,
  gold,
  amber,
  white,
  pink,
  rose,
  red,
  jade,
  green,
  willow,
  blush,
  moon,
} = INK;

function arch(name: BrushCharacter, ...picture: string[]): string {
  return [
    edged("M4.5 76V29.5a25.5 25.5 0 0 1 51 0V76Z", night, night, 2),
    ...picture,
    line("M6 74.5V29.5a24 24 0 0 1 48 0V74.5Z", gold, 1.2),
    brushed(name, [30, 15.5], gold, { size: 15, weight: 22 }),
  ].join("");
}

/** A swallow under the willows. */
function spring(): string {
  const frond = (top: Point, turn: number, leaves: number): string =>
    place(
      top,
      { turn },
      line(`M0 0V${leaves * 4}`, jade, 0.6),
      ...Array.from({ length: leaves }, (_, leaf) =>
        fill(blade([0, leaf * 4], [leaf % 2 ? 3 : -3, leaf * 4 + 7], 2.1), willow),
      ),
    );
  const feathers = [
    [20.5, 6],
    [15, 4.5],
    [10.5, 4.5],
    [6.5, 5],
  ] as const;
  const swallow = place(
    [31, 46],
    { turn: -40 },
    mirrored(
      ...feathers.map((tip) => edged(blade([tip[0] * 0.3, -5], tip, 3.6, -1), frost, night, 0.35)),
      fill("M1-5C7-11.5 18-7 23 4C16-3 9-3.5 2 2Z", white),
      fill("M0 4H2.6Q2.6 13 6.5 22Q2 17 0 11.5Z", frost),
    ),
    fill("M-1-12.5L0-16L1-12.5Z", gold),
    fill(
      "M0-13.4C4.2-13 2.8-8 3.4-5C4.6 1 2.6 7 0 12C-2.6 7-4.6 1-3.4-5C-2.8-8-4.2-13 0-13.4Z",
      white,
    ),
    fill("M-.4-13.4C-3.8-12.8-3-9-3.2-6.4Q0-8.5-.4-13.4Z", red),
    disc([1, -11], 0.65, night),
  );
  const blossom = (centre: Point, scale: number): string =>
    place(centre, { scale }, rosette(5, disc([0, -2.4], 1.8, pink)), disc([0, 0], 1.1, white));
  return arch(
    "春",
    frond([12, 14], 3, 8),
    frond([18, 9.5], 2, 4),
    frond([48.5, 15], 0, 3),
    frond([42.5, 9.5], -2, 4),
    swallow,
    blossom([12, 69], 0.95),
    blossom([29, 68], 1),
    blossom([47.5, 69], 0.9),
  );
}

/** A lotus on the pond. */
function summer(): string {
  const petal = (length: number, width: number): string =>
    edged(blade([0, 0], [0, -length], width), pink, rose, 0.6) +
    fill(blade([0, -1], [0, -length * 0.72], width * 0.5), blush);
  return arch(
    "夏",
    line("M10 71h8m3 0h4M38 59h12M44 56.5h6", dusk, 0.9),
    line("M30 50Q27.5 62 29 74", jade, 1.8),
    place(
      [30, 52],
      {},
      fan([-88, 88], petal(21, 7.5)),
      fan([-20, 20], petal(26, 9)),
      fan([-56, 56, -34, 34], petal(24, 9)),
      petal(27, 12),
    ),
    ...(
      [
        [17, 62.5],
        [41.5, 66.5],
      ] as const
    ).map((centre) =>
      place(
        centre,
        { scaleY: 0.42 },
        disc([0, 0], 10, jade),
        rosette(9, line("M0 0V-8", green, 0.8)),
      ),
    ),
  );
}

/** Maple leaves falling past the harvest moon. */
function autumn(): string {
  const lobes = [
    [0, 17],
    [42, 15.5],
    [86, 12],
    [130, 7],
  ] as const;
  const eachLobe = (mark: (length: number) => string): string =>
    lobes.map(([turn, length]) => fan(turn ? [-turn, turn] : [0], mark(length))).join("");
  const leaf = (ink: Ink): string =>
    eachLobe((length) => fill(blade([0, 1], [0, -length], length * 0.38), ink)) +
    eachLobe((length) => line(`M0 0V${-length * 0.7}`, gold, 0.45)) +
    line("M0 0Q0 7 2 11", ink, 1.1);
  return arch(
    "秋",
    disc([30, 44], 19.5, moon),
    place([29, 47], { turn: 16, scale: 1.2 }, leaf(red)),
    place([14, 67], { turn: -50, scale: 0.42 }, leaf(amber)),
    place([46, 67], { turn: 115, scale: 0.42 }, leaf(amber)),
  );
}

/** A snowflake over white peaks. */
function winter(): string {
  const flurry: Point[] = [
    [12, 28],
    [17, 18],
    [44, 20],
    [49, 31],
    [11, 44],
    [49, 47],
  ];
  return arch(
    "冬",
    ...flurry.map((flake) => disc(flake, 1, frost)),
    place(
      [30, 39.5],
      {},
      rosette(6, line("M0 0V-13.5M-3.4-11.5L0-8.3L3.4-11.5", white, 1.7)),
      rosette(6, line("M0-4.6L4-2.3", frost, 1)),
    ),
    fill("M6 74.5V65L16 54L22 61L25 60L31 66L42 55.5L47 61L54 65V74.5Z", white),
    fill(
      "M16 54L22 61L25 60L31 66L36 72L23 66L20 67L16.5 61ZM42 55.5L47 61L54 65V72L45 65L43 66Z",
      frost,
    ),
  );
}

export const SEASONS = [spring(), summer(), autumn(), winter()];
