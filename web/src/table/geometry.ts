// Where things are on a table, in CSS pixels from its top left corner. No DOM.
import type { Cell } from "#generated/protocol.ts";

// The flattest that a tile may be, as height over width, and the width in pixels up to which it may.
// A small tile gives up its shape to be larger.
const SHAPES = [
  [1.22, Infinity],
  [1.06, 72],
  [1, 32],
] as const;
const TALLEST = 1.34;
// A narrow tile may be taller still, up to a fingertip's length.
const TALLEST_NARROW = 1.5;
const FINGER = 48;
// The outer river with its bamboo frame, in tile widths.
const MARGIN = 0.4;
const FRAME = 0.11;

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  from: Point;
  to: Point;
}

export interface Geometry extends Size {
  cell: Size;
  /** The width of a face, whose height is four thirds of it. */
  face: number;
  /** The same for a face that is drawn only in its middle square. */
  squareFace: number;
  margin: number;
  frame: number;
  /** Where a cell of the board is shown, as a row and a column on the screen. */
  place: (cell: Cell) => Cell;
}

/** The largest table of so many cells that fits the viewport, on whole device pixels. */
export function fit(board: Size, viewport: Size, pixelRatio: number, turned: boolean): Geometry {
  const cells = turned ? { width: board.height, height: board.width } : board;
  const snap = (length: number) => Math.max(0, Math.floor(length * pixelRatio) / pixelRatio);
  // A table of a few tiles should not blow them up to fill the window.
  const largest = Math.max(viewport.width, viewport.height) / 6;
  const widest = (squat: number) =>
    Math.min(
      viewport.width / (cells.width + 2 * MARGIN),
      viewport.height / (cells.height * squat + 2 * MARGIN),
      largest,
    );
  const width = snap(Math.max(...SHAPES.map(([squat, most]) => Math.min(widest(squat), most))));
  const margin = snap(width * MARGIN);
  const tallest = Math.max(width * TALLEST, Math.min(width * TALLEST_NARROW, FINGER));
  const height = snap(Math.min(tallest, (viewport.height - 2 * margin) / cells.height));
  return {
    width: cells.width * width + 2 * margin,
    height: cells.height * height + 2 * margin,
    cell: { width, height },
    face: snap(Math.min(0.93 * width, 0.735 * (height - 0.11 * width))),
    squareFace: snap(0.93 * Math.min(width, height - 0.11 * width)),
    margin,
    frame: snap(width * FRAME),
    place: ([row, column]) => (turned ? [column, board.height - 1 - row] : [row, column]),
  };
}

/** The middle of a cell. The outer river is narrower than a cell, and has its own middle. */
export function centre(geometry: Geometry, at: Cell): Point {
  const [row, column] = geometry.place(at);
  const { cell, margin, frame } = geometry;
  const river = (margin + frame) / 2;
  const along = (place: number, step: number, length: number) =>
    Math.min(Math.max(margin + (place + 0.5) * step, river), length - river);
  return {
    x: along(column, cell.width, geometry.width),
    y: along(row, cell.height, geometry.height),
  };
}

/** The least box that holds some cells, with their rings and badges: `reach` cells from each middle. */
export function around(geometry: Geometry, cells: Cell[], reach = 0.7): Box {
  const middles = cells.map((cell) => centre(geometry, cell));
  const [xs, ys] = [middles.map(({ x }) => x), middles.map(({ y }) => y)];
  const [across, down] = [geometry.cell.width * reach, geometry.cell.height * reach];
  return {
    from: { x: Math.min(...xs) - across, y: Math.min(...ys) - down },
    to: { x: Math.max(...xs) + across, y: Math.max(...ys) + down },
  };
}

/** How far a point lies outside a cell. */
export function missedBy(geometry: Geometry, cell: Cell, point: Point): number {
  const middle = centre(geometry, cell);
  const beyond = (offset: number, side: number) => Math.max(0, Math.abs(offset) - side / 2);
  return Math.hypot(
    beyond(point.x - middle.x, geometry.cell.width),
    beyond(point.y - middle.y, geometry.cell.height),
  );
}
