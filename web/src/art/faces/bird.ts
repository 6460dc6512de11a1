// The peacock of 1 Bamboo. Its train hangs, since a spread one would look like the 1 Dot.
import { INK } from "./inks.ts";
import { blade, disc, edged, fill, line, type Point, place } from "./shapes.ts";

const { black, blue, green, red, bone, gold, jade, bark, amber } = INK;

/** A tail feather that widens from the rump to its eye. */
function plume(eye: Point, turn: number, bow: number): string {
  return (
    edged(blade(eye, [29, 38], 6.5, bow), green, bone, 0.6) +
    place(
      eye,
      { turn },
      edged("M0-8C3-6 5.4-3 5.2 0S2 5 0 6.5C-2 5-5 3-5.2 0S-3-6 0-8Z", green, bone, 0.6),
      disc([0, 0], 3.4, gold),
      disc([0, -0.5], 2.3, blue),
      disc([0, -1], 0.9, jade),
    )
  );
}

const FLIGHT_TIPS: Point[] = [
  [21, 9],
  [13, 15],
  [7, 22],
  [4, 30],
  [6, 37.5],
];
const COVERT_TIPS: Point[] = [
  [27, 19],
  [22, 22],
  [18.5, 26.5],
  [17.5, 31.5],
  [19.5, 36.5],
];
const CREST_TIPS: Point[] = [
  [32.5, 6.5],
  [36.5, 4.2],
  [41, 4],
];
const BREAST_SCALES: Point[] = [
  [44, 28],
  [42.5, 32],
  [46.5, 32.5],
  [40, 36],
  [44.3, 36.5],
  [37, 40],
  [41.2, 40.5],
];

export const BIRD = [
  plume([8.5, 51], 48, 1),
  plume([33.5, 70], -18, -3),
  plume([9.5, 67], 26, -3),
  plume([22, 70.5], 0, -4),
  plume([18.5, 58], 18, 0),
  plume([28.5, 57.5], -4, 1),
  line("M35 58.5L56 55", green, 3.4),
  line("M40.5 55.5l.7 4M51.5 53.7l.7 4", bone, 0.7),
  fill(blade([51, 57], [55, 73], 4, -1) + blade([51, 57], [44.5, 71], 3.8, -1), green),
  line("M38 46l-1 4.5 1.5 6m-2 .5l4-.8M43 45l.3 4.5 2.7 5.6m-2 .6l4.4-.8", bark, 1.2),
  ...FLIGHT_TIPS.map((tip) => edged(blade([37, 35], tip, 6.5, -2.5), red, bone, 0.6)),
  ...CREST_TIPS.map((tip) => line(`M41 12L${tip.join(" ")}`, blue, 0.7) + disc(tip, 1.6, red)),
  fill("M47 12.8Q51.5 13.4 53.5 17Q50.5 16 47 16.6Z", amber),
  edged(
    "M47.5 12.5C44.5 8 37.5 9.5 37.5 15C37.5 19.5 40.5 22.5 38.5 26" +
      "C36 30 27 32 22.5 44C30 50 46 49 50.5 39C54 30.5 46 24 45.5 19.5" +
      "Q45.5 17.5 48.5 16.5Z",
    blue,
    bone,
    0.5,
  ),
  ...COVERT_TIPS.map((tip) => edged(blade([37, 35], tip, 5, -1.8), gold, bark, 0.5)),
  ...BREAST_SCALES.map(([x, y]) => line(`M${x - 1.4} ${y}q1.2 2 2.8 .3`, jade, 0.7)),
  line("M40.4 21.5q2.8 1.4 5.2-.3M40.2 23.5q3.4 1.6 6.4-.4", gold, 0.7),
  fill(blade([45.6, 14], [40, 13.8], 2.2, 0.3), gold),
  disc([43.8, 13.8], 0.85, black),
].join("");
