<!-- A board in its frame, as large as its parent allows. -->
<script lang="ts">
import { type Snippet, untrack } from "svelte";
import type { BoardView, Cell, PairView, TileView } from "#generated/protocol.ts";
import { bitmaps } from "../art/bitmaps.svelte.ts";
import TableFrame from "../art/lacquers/TableFrame.svelte";
import { look } from "../art/look.svelte.ts";
import { t } from "../locales/index.ts";
import Cursor from "./Cursor.svelte";
import { changes } from "./changes.ts";
import { Glides } from "./effects/glides.ts";
import Leaving from "./effects/Leaving.svelte";
import { Overlay, type Trace } from "./effects/overlay.ts";
import Thread from "./effects/Thread.svelte";
import Grid from "./Grid.svelte";
import { around, type Box, centre, fit, missedBy, type Point, type Size } from "./geometry.ts";
import { tileLabel } from "./labels.ts";
import { pointedAt } from "./pointed.ts";
import Block from "./rules/Block.svelte";
import Buried from "./rules/Buried.svelte";
import { blocksOn } from "./rules/blocks.ts";
import Current from "./rules/Current.svelte";
import { currentName, reachesOf } from "./rules/current.ts";
import Slides from "./rules/Slides.svelte";
import { cornerOf, slidesFor } from "./rules/slides.ts";
import { settled, settledMap } from "./settled.svelte.ts";
import { turns } from "./space/turning.ts";
import Viewport from "./space/Viewport.svelte";
import { windowSize } from "./space/window.ts";
import Tile, { type Glow } from "./Tile.svelte";

// A picture of more cells than this is as slow to paint from vectors as a table in play.
const FEW_CELLS = 48;
// A press within this share of a tile's width from a tile is meant for it.
const NEAR_MISS = 0.3;
// The line of light is at its widest from a streak of this length.
const LONG_STREAK = 8;
// Below this width in pixels a tile is hard to hit without zooming.
const TINY = 26;
const LAYING_MS = 700;
// Longer than any table's, so that a number names one cell.
const LONGEST_ROW = 256;

interface Props {
  board: BoardView;
  glows?: ReadonlyMap<number, Glow>;
  traces?: Trace[];
  /** Tiles to leave out: the engine has yet to confirm that they went. */
  gone?: readonly number[];
  faceDown?: boolean;
  /** Whether its goal is reached, so that the tiles left no longer matter. */
  done?: boolean;
  /** Whether only the tiles with a glow matter. */
  spotlit?: boolean;
  /** Whether the player has turned it from the way that it would lie. */
  otherWay?: boolean;
  ontap?: (tile: number) => void;
  /** A drag has ended on another tile or on a slide's corner. Returns whether that was a move. */
  ondrop?: (tile: number, onto: number | undefined, corner: Cell | undefined) => boolean;
  /** The matches that can be made, and the slides among which the player must pick. */
  open?: { pairs: PairView[]; slides: PairView[]; offered: PairView[] };
  /** The chosen tile, whose slides are shown. */
  chosen?: number | null;
  onslide?: (slide: PairView) => void;
  /** An artifact that lies under the tiles. */
  buried?: string | null;
  /** Drawn over the tiles. */
  children?: Snippet;
}
const {
  board,
  glows,
  traces = [],
  gone,
  faceDown = false,
  done = false,
  spotlit = false,
  otherWay = false,
  ontap,
  ondrop,
  open,
  chosen = null,
  onslide,
  buried = null,
  children,
}: Props = $props();

let width = $state(0);
let height = $state(0);
let laying = $state(false);
let laid: ReturnType<typeof setTimeout> | undefined;
let scale = $state(1);
let viewport = $state<Viewport>();
let cursor = $state<Cursor>();
let stop = $state<number>();
let canvas = $state<HTMLCanvasElement>();
let hovered = $state<number | null>(null);
let leaving = $state.raw<(TileView & { slidesTo?: Cell })[]>([]);
let drag = $state.raw<{ tile: number; to: Point } | null>(null);

const glides = new Glides();
const falls = $derived(board.falls);
const shifts = $derived(board.falls !== null || board.slides);
const columns = $derived(board.width);
const rows = $derived(board.height);
const cells = $derived({ width: columns, height: rows });
const plain = $derived(board.plain);
const turned = $derived(
  otherWay !== turns({ ...cells, plain, falls }, windowSize(), { width, height }),
);
const geometry = $derived(fit(cells, { width, height }, devicePixelRatio, turned));
const reaches = $derived(reachesOf(falls, cells, turned));
const faceWidth = $derived(look.style === "pictures" ? geometry.squareFace : geometry.face);
const fitted = $derived(Boolean(ontap) || columns * rows > FEW_CELLS);
const overlay = $derived(canvas && new Overlay(canvas));
const tiles = $derived(gone ? board.tiles.filter(({ id }) => !gone.includes(id)) : board.tiles);
const dragged = $derived(drag && tiles.find(({ id, held }) => id === drag?.tile && !held));
const freers = $derived(board.tiles.find(({ id }) => id === hovered)?.freed_by ?? []);
const picking = $derived(Boolean(open?.offered.length));
const slides = $derived.by(() => {
  if (!open || faceDown) return [];
  return picking ? open.offered : slidesFor(dragged?.id ?? chosen, open.slides, open.pairs);
});
const blocks = $derived(blocksOn(board));
const spot = ([row, column]: Cell): number => row * LONGEST_ROW + column;
const tileAt = settledMap(
  () => new Map(tiles.map((tile) => [spot(geometry.place(tile.cell)), tile])),
);
const blockAt = settledMap(
  () => new Map(blocks.map(({ cell, name }) => [spot(geometry.place(cell)), name])),
);
const glowOf = settledMap(() => {
  const lit = new Map([...freers.map((id): [number, Glow] => [id, "freer"]), ...(glows ?? [])]);
  return dragged ? lit.set(dragged.id, "chosen") : lit;
});
const isStop = settledMap(() => new Map(stop === undefined ? [] : [[stop, true]]));
// What every tile depends on.
const live = $derived(Boolean(ontap));
const hidden = $derived(faceDown);
const shared = $derived({
  // No tile is drawn before the table has been measured, or each would be laid out twice.
  rows: width === 0 ? 0 : turned ? columns : rows,
  columns: turned ? rows : columns,
  faceDown: hidden,
  fitted,
  live,
  glides: shifts ? glides : undefined,
});
const all = settled(() => shared);

function reveal(cells: Cell[]): void {
  if (cells.length > 0) viewport?.reveal(around(geometry, cells));
}

// Only a new mark moves a zoomed table, so the player is free to look away from it.
let pointed = new Map<string, Cell[]>();
$effect(() => {
  const now = pointedAt(tiles, glows, traces);
  const fresh = [...now].flatMap(([name, cells]) => (pointed.has(name) ? [] : cells));
  pointed = now;
  untrack(() => reveal(fresh));
});

function tileOf({ target }: Event): TileView | undefined {
  const id = (target as HTMLElement).dataset.id;
  return id ? untrack(() => tiles).find((tile) => tile.id === Number(id)) : undefined;
}

function focused(event: FocusEvent): void {
  const tile = tileOf(event);
  if (!tile) return;
  stop = tile.id;
  // Where a browser gives a pressed tile the focus, the table must not move under the pointer.
  if ((event.target as Element).matches(":focus-visible")) untrack(() => reveal([tile.cell]));
}

/**
 * A press moves the cursor's place, but gives no focus: that makes the browser work out styles
 * as the tile takes it, and again as the tile goes.
 */
function pressed(event: PointerEvent): void {
  const tile = tileOf(event);
  if (!tile || !ontap) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
  stop = tile.id;
}

function hover(event: PointerEvent): void {
  const tile = tileOf(event);
  hovered = tile?.held ? tile.id : null;
}

$effect(() => {
  overlay?.show(geometry, [
    ...traces,
    ...slides.map(({ path }): Trace => ({ path, ink: "ice", slide: !picking })),
  ]);
  if (faceDown) overlay?.settle();
});

// A window that is being dragged to size needs no bitmaps on the way.
$effect(() => {
  if (!fitted) return;
  const { style, numerals } = look;
  const pixels = Math.round(faceWidth * scale * devicePixelRatio);
  const timer = setTimeout(() => bitmaps.fit(style, numerals, pixels), 100);
  return () => clearTimeout(timer);
});

function aim(at: Point, target?: Element): number | undefined {
  const pressed = target?.closest<HTMLElement>("[data-id]");
  if (pressed) return Number(pressed.dataset.id);
  // A press on a rock, or on a tile that is going, is not a near miss for the tile beside it.
  const pieces = [...blocks, ...leaving, ...tiles];
  const misses = pieces.map(({ cell }) => missedBy(geometry, cell, at));
  const least = Math.min(...misses);
  const tile = tiles[misses.indexOf(least) - blocks.length - leaving.length];
  return least <= NEAR_MISS * geometry.cell.width ? tile?.id : undefined;
}

function drop(tile: number, at: Point, onto: number | undefined): boolean {
  const corners = (open?.slides ?? []).filter(({ tiles }) => tiles[0] === tile).map(cornerOf);
  const corner = corners.find((cell) => missedBy(geometry, cell, at) === 0);
  return Boolean(ondrop?.(tile, onto, corner));
}

export const isTiny = (): boolean => geometry.cell.width < TINY && scale === 1;

export const size = (): Size => geometry;

/** Where some tiles are, from the table's top left corner. */
export function boxesOf(ids: readonly number[], reach?: number): Box[] {
  return tiles
    .filter(({ id }) => ids.includes(id))
    .map(({ cell }) => around(geometry, [cell], reach));
}

export function namesOf(ids: readonly number[]): string[] {
  const named = tiles.filter(({ id }) => ids.includes(id));
  return named.map((tile) => tileLabel(tile.face, tile, geometry.place(tile.cell)));
}

/** Draw the eye, and the keyboard's cursor, to a pair. */
export function pointAt({ tiles: [first], path }: PairView): void {
  cursor?.goTo(first);
  reveal(path);
  for (const end of [path[0], path.at(-1)]) if (end) overlay?.burst(end, "hint");
}

/** Show a pair going. Call it while its tiles are still on the board. */
export function clear(match: PairView, how: "blast" | { streak: number }): void {
  const ids = match.tiles;
  const path = match.slide ? match.path.slice(1) : match.path;
  const pair = board.tiles
    .filter(({ id }) => ids.includes(id))
    .map((tile) => ({ ...tile, slidesTo: match.slide ? path[ids.indexOf(tile.id)] : undefined }));
  leaving = [...leaving.filter(({ id }) => !ids.includes(id)), ...pair];
  if (how !== "blast")
    overlay?.flash(path, 1 + Math.min(how.streak, LONG_STREAK) / LONG_STREAK / 1.5);
  const burst = how === "blast" ? how : how.streak >= LONG_STREAK / 2 ? "combo" : "match";
  for (const { cell, slidesTo } of pair) overlay?.burst(slidesTo ?? cell, burst);
}

/** Lay the tiles again, as a deal or a shuffle does. */
export function lay(): void {
  laying = true;
  clearTimeout(laid);
  laid = setTimeout(() => (laying = false), LAYING_MS);
}

export function float(cell: Cell, words: string): void {
  overlay?.float(cell, words);
}

// Ice that melts, locks that open and tiles that come back show in the change from view to view.
let before: BoardView | undefined;
$effect(() => {
  const now = board;
  if (before && !untrack(() => laying)) {
    for (const [cell, burst] of changes(before, now)) overlay?.burst(cell, burst);
  }
  before = now;
});
</script>

<svelte:document onvisibilitychange={() => overlay?.settle()} />

<Viewport
  bind:this={viewport}
  table={geometry}
  bind:width
  bind:height
  bind:scale
  {aim}
  {ontap}
  ondrop={drop}
  ondrag={(now) => (drag = now)}
  onactivate={() => cursor?.takeUp()}
>
  <!-- biome-ignore lint/a11y/useSemanticElements: Chromium lays out all of a fieldset anew when a child goes -->
  <div
    role="group"
    class={["table", { laying, done, spotlit }]}
    data-material={look.style}
    aria-label={t("table.label", { columns, rows, current: currentName(reaches) })}
    style={fitted ? bitmaps.surfaces(look.style) : null}
    style:width="{geometry.width}px"
    style:height="{geometry.height}px"
    style:--unit="{geometry.cell.width}px"
    style:--tall="{geometry.cell.height}px"
    style:--face="{faceWidth}px"
    style:--margin="{geometry.margin}px"
    style:--frame="{geometry.frame}px"
    onfocusin={focused}
    onpointerdown={pressed}
    onpointerover={hover}
    onpointerleave={() => (hovered = null)}
  >
    <TableFrame {reaches} flow={faceDown ? "held" : ontap ? "running" : "none"} />
    {#if buried}
      <Buried artifact={buried} risen={board.tiles.length === 0} />
    {/if}
    {#if falls}
      <Current {reaches} />
    {/if}
    <Grid
      label={t("table.tiles")}
      rows={all.current.rows}
      columns={all.current.columns}
      numbered={laying}
      apart={live && !done}
    >
      {#snippet cell(row: number, column: number)}
        {const here = $derived(tileAt(spot([row, column])))}
        {const block = $derived(blockAt(spot([row, column])))}
        {#if block}
          <Block
            name={block}
            {row}
            {column}
            course={block === "boat" ? board.channel.map(geometry.place) : []}
          />
        {/if}
        {#if here}
          <Tile
            tile={here}
            place={[row, column]}
            faceDown={all.current.faceDown}
            fitted={all.current.fitted}
            live={all.current.live}
            glides={all.current.glides}
            glow={glowOf(here.id)}
            stop={isStop(here.id) ?? false}
          />
        {/if}
      {/snippet}
    </Grid>
    {#if ontap && tiles.length > 0}
      <Cursor bind:this={cursor} bind:stop {tiles} place={geometry.place} />
    {/if}
    {#each leaving as tile (tile.id)}
      <Leaving
        {tile}
        place={geometry.place}
        slidesTo={tile.slidesTo}
        {fitted}
        ongone={() => (leaving = leaving.filter((other) => other !== tile))}
      />
    {/each}
    {#if onslide && slides.length > 0}
      <Slides {slides} {picking} {geometry} {onslide} />
    {/if}
    {#if drag && dragged}
      <Thread from={centre(geometry, dragged.cell)} to={drag.to} />
    {/if}
    {@render children?.()}
    <canvas bind:this={canvas}></canvas>
  </div>
</Viewport>

<style>
.table {
  position: absolute;
  inset: 0;
  isolation: isolate;
  margin: auto;
}
@media (prefers-reduced-motion: no-preference) {
  /* Only the picture moves, and it is never hidden: the clock is already running. */
  .laying :global(button > .body) {
    animation: snap 0.2s calc((var(--row) + var(--column)) * 11ms) ease-in backwards;
  }
}
@keyframes snap {
  from {
    translate: 0 -22%;
    scale: 0.86;
  }
}
.done :global(.tile),
.spotlit :global(.tile:not([data-glow])) {
  opacity: 0.3;
}
canvas {
  position: absolute;
  inset: 0;
  z-index: 40;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
</style>
