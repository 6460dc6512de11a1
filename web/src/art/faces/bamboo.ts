import { BIRD } from "./bird.ts";
import { INK, type Ink } from "./inks.ts";
import { fill, line, mirrored, type Point, place, rosette } from "./shapes.ts";

const { blue, green, red, moon } = INK;

/** A length of cane with a knuckle at each end and one in the middle. */
function stick(centre: Point, length: number, width: number, ink: Ink, turn = 0): string {
  // Drawn 10 wide and scaled evenly, so that knuckles keep their shape at any length.
  const scale = width / 10;
  const end = Math.round((5 * length) / scale) / 10;
  const side = (x: number): string =>
    `M0-1H${4.6 * x}Q${5.4 * x} 0 ${4.4 * x} 1.6Q${3.6 * x} 2.8 ${3.6 * x} 4V${end - 5}` +
    `q0 1.2 ${x} 2.2q${1.2 * x} 2 ${-x} 2.8H0Z`;
  // Shallow cuts: a deep one across the middle would make one stick count as two.
  const half =
    fill(side(1) + side(-1), ink) +
    line(`M0 3V${end - 4.2}`, moon, 0.8) +
    line(`M-3 ${end - 1.7}q3-.9 6 0`, moon, 0.45);
  return place(centre, { scale, turn }, rosette(2, half), line("M-3.4 0H3.4", moon, 0.5));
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

/** A W over an M. It sits low, to spread wide beneath the corner index. */
function eight(): string {
  const slant = stick([10, -16], 30, 8.4, green, -32);
  const upright = stick([21.8, -16.2], 29, 9.4, green);
  return place([30, 46.2], {}, rosette(2, mirrored(slant, upright)));
}

export const BAMBOO = [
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
  eight(),
  // Spread wide and set low, where the six is close and tall: the two must differ without colour.
  stubby([11.5, 48.5], [25.5, 46.7, 67.8], green) + stubby([30], [25.5, 46.7, 67.8], red),
];
