import { expect, test } from "vitest";
import { turns } from "../../src/table/space/turning.ts";

const PHONE = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const TABLET = { width: 768, height: 1024 };

const plain = (width: number, height: number) => ({ width, height, plain: true, falls: false });
const picture = (width: number, height: number) => ({ ...plain(width, height), plain: false });

test("a plain rectangle is turned whenever that makes its tiles bigger", () => {
  expect([PHONE, SIDEWAYS].map((at) => turns(plain(12, 8), at))).toEqual([true, false]);
  expect(turns(plain(12, 8), TABLET)).toBe(false);
  expect([PHONE, SIDEWAYS].map((at) => turns(plain(4, 10), at))).toEqual([false, true]);
  expect(turns(plain(12, 12), PHONE)).toBe(false);
});

test("a picture is turned only where it is too wide for an upright window", () => {
  expect([PHONE, TABLET, SIDEWAYS].map((at) => turns(picture(16, 9), at))).toEqual([
    true,
    false,
    false,
  ]);
  expect(turns(picture(12, 8), PHONE)).toBe(false);
  expect(turns(picture(16, 16), PHONE)).toBe(false);
});

test("a table with falls is not turned unasked", () => {
  expect(turns({ ...plain(12, 8), falls: true }, PHONE)).toBe(false);
});
