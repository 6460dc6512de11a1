import type { Box, Point, Size } from "../geometry.ts";

const MOST = 3;
// A finger that moves less than this many pixels is tapping.
const SLOP = 12;

interface Sizes {
  table: Size;
  viewport: Size;
  /** The height of the strip at the viewport's foot where a button covers a zoomed table. */
  foot: number;
}

/** Pinching and panning a table that is centred in its viewport. Points are from the viewport's centre. */
export class Zoom {
  scale = $state(1);
  offset = $state.raw<Point>({ x: 0, y: 0 });
  /** Whether the fingers that are down have moved the table, and so are not tapping. */
  gesturing = false;
  readonly #fingers = new Map<number, Point>();
  readonly #sizes: () => Sizes;

  constructor(sizes: () => Sizes) {
    this.#sizes = sizes;
  }

  press(finger: number, at: Point): void {
    if (this.#fingers.size === 0) this.gesturing = false;
    this.#fingers.set(finger, at);
  }

  drag(finger: number, to: Point): void {
    const from = this.#fingers.get(finger);
    const other = [...this.#fingers].find(([id]) => id !== finger)?.[1];
    // One finger has nothing to pan until the table is zoomed, so a sliding tap still counts.
    if (!from || (!other && this.scale === 1)) return;
    if (!this.gesturing && distance(from, to) < SLOP) return;
    this.gesturing = true;
    this.#fingers.set(finger, to);
    if (!other) this.change(1, from, to);
    else {
      const by = distance(to, other) / Math.max(1, distance(from, other));
      this.change(by, between(from, other), between(to, other));
    }
  }

  lift(finger: number): void {
    this.#fingers.delete(finger);
  }

  /** Zoom by a factor, so that what lay under one point comes to lie under another. */
  change(by: number, from: Point, to: Point): void {
    const scale = Math.min(MOST, Math.max(1, this.scale * by));
    const along = (axis: "x" | "y") =>
      to[axis] - ((from[axis] - this.offset[axis]) * scale) / this.scale;
    this.#set(scale, { x: along("x"), y: along("y") });
  }

  /** Pan, and zoom out if need be, no more than brings a box of the table into sight. */
  reveal({ from, to }: Box): void {
    if (this.scale === 1) return;
    const { table, viewport, foot } = this.#sizes();
    const fitting = Math.min(
      viewport.width / (to.x - from.x),
      (viewport.height - foot) / (to.y - from.y),
    );
    const scale = Math.max(1, Math.min(this.scale, fitting));
    const along = (axis: "x" | "y", side: keyof Size, covered: number) => {
      const least = -viewport[side] / 2 - (from[axis] - table[side] / 2) * scale;
      const most = viewport[side] / 2 - covered - (to[axis] - table[side] / 2) * scale;
      return Math.min(most, Math.max(least, (this.offset[axis] * scale) / this.scale));
    };
    this.#set(scale, { x: along("x", "width", 0), y: along("y", "height", foot) });
  }

  /** No edge comes further in than it lay unzoomed, but the last row can be drawn clear of the foot. */
  #set(scale: number, wanted: Point): void {
    const { table, viewport, foot } = this.#sizes();
    const along = (axis: "x" | "y", side: keyof Size, covered: number) => {
      const overhang = (table[side] * scale - viewport[side]) / 2;
      const growth = (table[side] * (scale - 1)) / 2;
      const least = scale === 1 ? 0 : -Math.max(growth, overhang + covered);
      return Math.min(growth, Math.max(least, wanted[axis]));
    };
    this.offset = { x: along("x", "width", 0), y: along("y", "height", foot) };
    this.scale = scale;
  }

  fit(): void {
    this.scale = 1;
    this.offset = { x: 0, y: 0 };
  }
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
