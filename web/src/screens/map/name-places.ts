// Where each stage's name stands on a river's picture, in the picture's units. No DOM.
import { RIVER_PICTURE } from "../../art/map/positions.ts";

type Spot = readonly [x: number, y: number];
/** From its middle. */
type Area = { at: Spot; width: number; height: number };

export const NAME_BOX = { width: 104, height: 32 };
// A node with its medals below it.
const NODE = { width: 48, height: 58, down: 6 };
const BOAT = { width: 56, height: 56, across: -18, down: -42 };
// Above and below first, then beside, then the slants.
const SIDES = [
  [0, -40],
  [0, 52],
  ...[0, -22, 26].map((down) => [77, down]),
  ...[20, 40, 60, 77].flatMap((across) => [-40, 52].map((down) => [across, down])),
].flatMap(([across = 0, down = 0]): Spot[] => [
  [-across, down],
  [across, down],
]);
// Each pass lets every name move to the best side that the others have left it.
const PASSES = 4;

function overlap(one: Area, two: Area): number {
  const across = (one.width + two.width) / 2 - Math.abs(one.at[0] - two.at[0]);
  const down = (one.height + two.height) / 2 - Math.abs(one.at[1] - two.at[1]);
  return Math.max(0, across) * Math.max(0, down);
}

/** The middle of each name: beside its node, clear of the rest, and within what a phone shows. */
export function namePlaces(spots: readonly Spot[], boatAt?: Spot): Spot[] {
  const nodes = spots.map(([x, y]): Area => ({ at: [x, y + NODE.down], ...NODE }));
  const boat: Area[] = boatAt
    ? [{ at: [boatAt[0] + BOAT.across, boatAt[1] + BOAT.down], ...BOAT }]
    : [];
  const names: Area[] = [];
  const reach = (RIVER_PICTURE.middle - NAME_BOX.width) / 2;
  for (let pass = 0; pass < PASSES; pass++) {
    spots.forEach(([x, y], place) => {
      const near = (_: Area, other: number) => Math.abs(other - place) <= 5;
      const others = [
        ...boat,
        ...nodes.filter(near),
        ...names.filter((n, i) => i !== place && near(n, i)),
      ];
      const cost = (name: Area) =>
        others.reduce((sum, other) => sum + overlap(name, other), 0) +
        Math.max(0, Math.abs(name.at[0] - RIVER_PICTURE.width / 2) - reach) * NAME_BOX.height * 9;
      const sides = SIDES.map(([dx, dy]): Area => ({ at: [x + dx, y + dy], ...NAME_BOX }));
      names[place] = sides.reduce((best, side) => (cost(side) < cost(best) ? side : best));
    });
  }
  return names.map(({ at }) => at);
}
