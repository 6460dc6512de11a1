import { afterEach, expect, test, vi } from "vitest";
import { today } from "../../src/bridge/calendar.ts";

const CHRISTMAS_2026 = 20812;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ["UTC", "2026-12-25T00:00:00Z", CHRISTMAS_2026],
  ["UTC", "2026-12-24T23:59:59Z", CHRISTMAS_2026 - 1],
  ["Asia/Kathmandu", "2026-12-24T18:15:00Z", CHRISTMAS_2026],
  ["Asia/Kathmandu", "2026-12-24T18:14:59Z", CHRISTMAS_2026 - 1],
  ["America/Los_Angeles", "2026-12-26T07:59:59Z", CHRISTMAS_2026],
  ["America/Los_Angeles", "1970-01-01T00:00:00Z", 0],
])("in %s, %s is on day %d", (zone, moment, day) => {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(moment);
  expect(today()).toBe(day);
});
