import { expect, test } from "vitest";
import { RIVER_PICTURE, STAGE_POSITIONS } from "../../src/art/map/positions.ts";
import { NAME_BOX, namePlaces } from "../../src/screens/map/name-places.ts";

const NODE_RADIUS = 22;

test.each(Object.entries(STAGE_POSITIONS))("%s: names are in sight, and apart", (_, spots) => {
  const names = namePlaces(spots);
  const { width, height } = NAME_BOX;
  for (const [place, [x, y]] of names.entries()) {
    expect(Math.abs(x - RIVER_PICTURE.width / 2) + width / 2).toBeLessThanOrEqual(200);
    for (const [otherX, otherY] of names.slice(0, place))
      expect(Math.abs(x - otherX) >= width || Math.abs(y - otherY) >= height).toBe(true);
    for (const [nodeX, nodeY] of spots) {
      const gap = Math.hypot(
        Math.max(0, Math.abs(x - nodeX) - width / 2),
        Math.max(0, Math.abs(y - nodeY) - height / 2),
      );
      expect(gap).toBeGreaterThanOrEqual(NODE_RADIUS);
    }
  }
});
