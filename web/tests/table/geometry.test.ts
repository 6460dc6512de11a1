import { expect, test } from "vitest";
import { around, centre, fit as fitTable, missedBy } from "../../src/table/geometry.ts";

const CLASSIC = { width: 12, height: 12 };
const WIDE = { width: 16, height: 9 };
const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

test.each([1, 1.5, 2, 3])("a table fits its viewport on whole pixels at a ratio of %d", (ratio) => {
  for (const cells of [CLASSIC, WIDE, { width: 2, height: 12 }]) {
    for (const viewport of [DESKTOP, PHONE, SIDEWAYS]) {
      const { width, height, cell, margin, face } = fitTable(cells, viewport, ratio, false);
      expect(width).toBeLessThanOrEqual(viewport.width);
      expect(height).toBeLessThanOrEqual(viewport.height);
      expect(Math.max(width / viewport.width, height / viewport.height)).toBeGreaterThan(0.94);
      expect(face).toBeLessThan(cell.width);
      expect((face * 4) / 3).toBeLessThan(cell.height);
      for (const length of [cell.width, cell.height, margin, face]) {
        expect(length * ratio).toBeCloseTo(Math.round(length * ratio));
      }
    }
  }
});

test("tiles grow squarer sooner than be too narrow for a finger", () => {
  const { cell } = fitTable(CLASSIC, { width: 844, height: 340 }, 1, false);
  expect(cell).toEqual({ width: 26, height: 26 });
});

test("a few tiles are not blown up to fill the viewport", () => {
  expect(fitTable({ width: 2, height: 1 }, DESKTOP, 1, false).cell.width).toBe(213);
});

test("a viewport of no size gives a table of no size", () => {
  expect(fitTable(CLASSIC, { width: 0, height: 0 }, 2, false)).toMatchObject({
    width: 0,
    height: 0,
  });
});

test("a turned table is rotated clockwise, and its tiles are larger", () => {
  const turned = fitTable(WIDE, PHONE, 1, true);
  expect(turned.place([0, 0])).toEqual([0, 8]);
  expect(turned.place([8, 15])).toEqual([15, 0]);
  expect(turned.cell.width).toBeGreaterThan(fitTable(WIDE, PHONE, 1, false).cell.width);
});

const table = fitTable(CLASSIC, DESKTOP, 1, false);

test("a path through the outer river runs between the frame and the tiles", () => {
  const [before, after] = [centre(table, [-1, -1]), centre(table, [12, 12])];
  for (const inset of [before.x, before.y, table.width - after.x, table.height - after.y]) {
    expect(inset).toBeGreaterThan(table.frame);
    expect(inset).toBeLessThan(table.margin);
  }
});

test("a miss is measured from the edge of the cell", () => {
  const { margin, cell } = table;
  expect(missedBy(table, [0, 0], { x: margin + 1, y: margin + cell.height - 1 })).toBe(0);
  expect(missedBy(table, [0, 1], { x: margin + cell.width - 3, y: margin - 4 })).toBe(5);
});

test("the box around cells holds them whole, and no other cell's middle", () => {
  const { from, to } = around(table, [
    [5, 2],
    [3, 7],
  ]);
  const { margin, cell } = table;
  expect((from.x - margin) / cell.width).toBeCloseTo(1.8);
  expect((from.y - margin) / cell.height).toBeCloseTo(2.8);
  expect((to.x - margin) / cell.width).toBeCloseTo(8.2);
  expect((to.y - margin) / cell.height).toBeCloseTo(6.2);
});
