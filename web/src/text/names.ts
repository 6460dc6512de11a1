// The names that several screens share.
import type { ClockView, Course } from "#generated/protocol.ts";
import { counted, minutes } from "./figures.ts";

const SUITS: Record<string, string> = { B: "Bamboo", C: "Characters", D: "Dots" };
const FACES: Record<string, string> = {
  EW: "East Wind",
  SW: "South Wind",
  WW: "West Wind",
  NW: "North Wind",
  RD: "Red Dragon",
  GD: "Green Dragon",
  WD: "White Dragon",
  S1: "Season: Spring",
  S2: "Season: Summer",
  S3: "Season: Autumn",
  S4: "Season: Winter",
  F1: "Flower: Plum",
  F2: "Flower: Orchid",
  F3: "Flower: Bamboo",
  F4: "Flower: Chrysanthemum",
};
export const SIGNS: Record<string, string> = {
  a: "round",
  b: "square",
  c: "triangle",
  d: "diamond",
};

export function faceName(face: string): string {
  return FACES[face] ?? `${face.charAt(1)} ${SUITS[face.charAt(0)]}`;
}

/** A timed table counts down, and shows 0:00 only when the time is up. */
export function clock(elapsedMs: number, { limit_ms }: ClockView): string {
  return minutes(limit_ms === null ? elapsedMs : Math.max(0, limit_ms - elapsedMs) + 999);
}

export const courses = {
  campaign: "River Campaign",
  classic: "Classic Table",
  torrent: "Torrent Race",
  zen: "Zen Waterway",
  daily: "Daily River",
} satisfies Record<Course, string>;

export const tools = {
  hint: "Compass",
  shuffle: "Shuffle",
  undo: "Reed",
  firecracker: "Firecracker",
  rewind: "Rewind",
  redo: "Redo",
};

export const coins = (count: number) => counted(count, "coin");
export const sizeName = (size: string) => size.replace("x", "×");
export const spare = (moves: number) => counted(moves, "spare move");
