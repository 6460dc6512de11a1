import { BIRD } from "./bird.ts";
import { INK, type Ink } from "./inks.ts";
import { mirrored, type Point, place, rosette } from "./shapes.ts";

const { blue, green, red } = INK;

/** Draws one upright stick about the origin: 10 wide, and reaching `end` up and down. */
export type Stick = (ink: Ink, end: number) => string;

export function bamboo(motif: Stick, byIndex = false): string[] {
  function stick(centre: Point, length: number, width: number, ink: Ink, turn = 0): string {
    // Scaled evenly, so that knuckles keep their shape at any length.
    const scale = width / 10;
    return place(centre, { scale, turn }, motif(ink, Math.round((5 * length) / scale) / 10));
  }

  /** Makes a function that stands a stick at every crossing of the columns and rows. */
  function grove(length: number, width: number) {
    return (columns: number[], rows: number[], ink: Ink): string =>
      rows.flatMap((y) => columns.map((x) => stick([x, y], length, width, ink))).join("");
  }

  const stout = grove(34, 13.5);
  const tall = grove(34, 10.5);
  const short = grove(22, 10.2);
  const stubby = grove(18.2, 10);

  /** A W over an M. */
  function eight(middle: number, scaleY: number): string {
    const slant = stick([10, -16], 30, 8.4, green, -32);
    const upright = stick([21.8, -16.2], 29, 9.4, green);
    return place([30, middle], { scaleY }, rosette(2, mirrored(slant, upright)));
  }

  if (byIndex) {
    const slim = grove(22, 9);
    const low = grove(23.5, 11);
    return [
      place([8, 12], { scale: 0.86 }, BIRD),
      stout([34], [21], blue) + stout([34], [59], green),
      stout([32], [21], blue) + stout([18, 46], [59], green),
      stout([30], [21], blue) +
        stout([49], [21], green) +
        stout([30], [59], green) +
        stout([49], [59], blue),
      tall([28, 52], [21, 59], green) + tall([40], [40], red),
      low([14, 30, 46], [40], green) + low([14, 30, 46], [65.7], blue),
      short([31], [14.5], red) + short([15, 31, 47], [40, 65.5], green),
      eight(53, 0.8),
      slim([27.5, 52.5], [14.5, 40, 65.5], green) + slim([40], [14.5, 40, 65.5], red),
    ];
  }
  return [
    BIRD,
    stout([30], [21], blue) + stout([30], [59], green),
    stout([30], [21], blue) + stout([16, 44], [59], green),
    stout([20], [21], blue) +
      stout([42], [21], green) +
      stout([20], [59], green) +
      stout([42], [59], blue),
    tall([17.5, 47.5], [21, 59], green) + tall([32.5], [40], red),
    tall([18, 32.5, 47], [21], green) + tall([18, 32.5, 47], [59], blue),
    short([30], [14.5], red) + short([14, 30, 46], [40, 65.5], green),
    eight(46.2, 1),
    // Spread wide and set low, where the six is close and tall: the two must differ without colour.
    stubby([11.5, 48.5], [25.5, 46.7, 67.8], green) + stubby([30], [25.5, 46.7, 67.8], red),
  ];
}
