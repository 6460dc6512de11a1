import type { Point, Size } from "./geometry.ts";

const MOST = 3;
// A finger that moves less than this many pixels is tapping.
const SLOP = 12;

/** Pinching and panning a table that is centred in its room. Points are from the room's centre. */
export class Zoom {
  scale = $state(1);
  offset = $state.raw<Point>({ x: 0, y: 0 });
  /** Whether the fingers that are down have moved the table, and so are not tapping. */
  gesturing = false;
  readonly #fingers = new Map<number, Point>();
  readonly #sizes: () => { table: Size; room: Size };

  constructor(sizes: () => { table: Size; room: Size }) {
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
    const { table, room } = this.#sizes();
    const along = (axis: "x" | "y", side: keyof Size) => {
      const slack = Math.max(0, (table[side] * scale - room[side]) / 2);
      const wanted = to[axis] - ((from[axis] - this.offset[axis]) * scale) / this.scale;
      return Math.min(slack, Math.max(-slack, wanted));
    };
    this.offset = { x: along("x", "width"), y: along("y", "height") };
    this.scale = scale;
  }

  fit(): void {
    this.scale = 1;
    this.offset = { x: 0, y: 0 };
  }
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
