import { expect, test } from "vitest";
import { deviceOf } from "../../src/keeping/device.ts";
import { topicFor } from "../../src/keeping/topic.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/16.4 Safari/605.1.15`;
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) ${WEBKIT} CriOS/112.0 Mobile`;
const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/112.0 Safari/537.36";
const FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:115.0) Gecko Firefox/115.0";

test.each([
  ["Chrome on an iPhone", IPHONE, 5, true, true],
  ["an iPad, which calls itself a Mac", MAC, 5, true, true],
  ["Safari on a Mac", MAC, 0, false, true],
  ["Firefox on a Mac", FIREFOX, 0, false, false],
  ["Chrome on Android", ANDROID, 5, false, false],
])("%s is known", (_, userAgent, maxTouchPoints, ios, webkit) => {
  expect(deviceOf({ userAgent, maxTouchPoints }, false)).toMatchObject({ ios, webkit });
});

const device = (userAgent: string, installed: boolean) =>
  deviceOf({ userAgent, maxTouchPoints: 5 }, installed);

test("a browser's player is told how to keep progress only once there is some", () => {
  expect(topicFor(device(IPHONE, false), false, false)).toBeNull();
  expect(topicFor(device(IPHONE, false), true, false)).toBe("keep");
  expect(topicFor(device(ANDROID, false), true, false)).toBe("keep");
});

test("only an empty app with storage of its own offers to bring progress in", () => {
  expect(topicFor(device(IPHONE, true), false, false)).toBe("bring");
  expect(topicFor(device(IPHONE, true), true, false)).toBeNull();
  expect(topicFor(device(ANDROID, true), false, false)).toBeNull();
});

test("a player who syncs is told nothing", () => {
  expect(topicFor(device(IPHONE, false), true, true)).toBeNull();
  expect(topicFor(device(IPHONE, true), false, true)).toBeNull();
});
