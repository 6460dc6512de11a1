<!-- A board in its frame, as large as its parent allows. -->
<script lang="ts">
import { innerHeight, innerWidth } from "svelte/reactivity/window";
import type { BoardView, Cell, PairView, TileView } from "#generated/protocol.ts";
import { bitmaps } from "../art/bitmaps.svelte.ts";
import { picture } from "../art/images.ts";
import Basin from "../art/lacquers/Basin.svelte";
import { look } from "../art/look.svelte.ts";
import { text } from "../text/catalogue.ts";
import { fit, turns } from "./geometry.ts";
import { Overlay, type Trace } from "./overlay.ts";
import Tile, { type Glow } from "./Tile.svelte";
import TileBody from "./TileBody.svelte";

// A picture of more cells than this is as slow to paint from vectors as a table in play.
const FEW_CELLS = 48;

interface Props {
  board: BoardView;
  glows?: ReadonlyMap<number, Glow>;
  traces?: Trace[];
  /** Tiles to leave out: the engine has yet to confirm that they went. */
  gone?: readonly number[];
  faceDown?: boolean;
  ontap?: (tile: number) => void;
}
const { board, glows, traces = [], gone = [], faceDown = false, ontap }: Props = $props();

let width = $state(0);
let height = $state(0);
let canvas = $state<HTMLCanvasElement>();
let hovered = $state<number | null>(null);
let leaving = $state.raw<TileView[]>([]);

const columns = $derived(board.width);
const rows = $derived(board.height);
const cells = $derived({ width: columns, height: rows });
const turned = $derived(
  !board.falls &&
    turns(cells, { width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 }),
);
const geometry = $derived(fit(cells, { width, height }, devicePixelRatio, turned));
const fitted = $derived(Boolean(ontap) || columns * rows > FEW_CELLS);
const overlay = $derived(canvas && new Overlay(canvas));
const tiles = $derived(board.tiles.filter(({ id }) => !gone.includes(id)));
const freers = $derived(board.tiles.find(({ id }) => id === hovered)?.freed_by ?? []);
const blocks = $derived([
  ...board.rocks.map((cell) => ({ cell, name: "rock" as const })),
  ...board.ice.map((cell) => ({ cell, name: "ice" as const })),
]);

$effect(() => overlay?.show(geometry, traces));

// A window that is being dragged to size needs no bitmaps on the way.
$effect(() => {
  if (!fitted) return;
  const { style } = look;
  const pixels = Math.round(geometry.face * devicePixelRatio);
  const timer = setTimeout(() => bitmaps.fit(style, pixels), 100);
  return () => clearTimeout(timer);
});

/** Show a pair going. Call it while its tiles are still on the board. */
export function clear({ tiles: ids, path }: PairView, blasted = false): void {
  const pair = board.tiles.filter(({ id }) => ids.includes(id));
  leaving = [...leaving.filter(({ id }) => !ids.includes(id)), ...pair];
  if (!blasted) overlay?.flash(path);
  for (const { cell } of pair) overlay?.splash(cell, blasted ? "fire" : "gold");
}

export function float(cell: Cell, words: string): void {
  overlay?.float(cell, words);
}

// Ice that melts and locks that open get a splash of their own.
let heldBefore: Cell[] = [];
$effect(() => {
  const held = [...board.tiles.filter((tile) => tile.held).map((tile) => tile.cell), ...board.ice];
  const still = new Set(held.map(String));
  for (const cell of heldBefore) if (!still.has(String(cell))) overlay?.splash(cell, "ice");
  heldBefore = held;
});
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <fieldset
    class={["table", { falls: board.falls }]}
    data-material={look.style}
    aria-label={text.table(columns, rows)}
    style:width="{geometry.width}px"
    style:height="{geometry.height}px"
    style:--unit="{geometry.cell.width}px"
    style:--tall="{geometry.cell.height}px"
    style:--face="{geometry.face}px"
    style:--margin="{geometry.margin}px"
    style:--frame="{geometry.frame}px"
  >
    <Basin falls={board.falls} />
    {#each blocks as { cell, name } (String(cell))}
      {const [row, column] = $derived(geometry.place(cell))}
      <img
        class="cell"
        src={picture(name)}
        alt={text.blocks[name]}
        data-block={name}
        draggable="false"
        style:--row={row}
        style:--column={column}
      >
    {/each}
    {#each tiles as tile (tile.id)}
      <Tile
        {tile}
        place={geometry.place}
        {faceDown}
        {fitted}
        {ontap}
        glow={glows?.get(tile.id) ?? (freers.includes(tile.id) ? "freer" : undefined)}
        onhover={(id) => (hovered = id)}
      />
    {/each}
    {#each leaving as tile (tile.id)}
      {const [row, column] = $derived(geometry.place(tile.cell))}
      <div class="cell leaving" style:--row={row} style:--column={column}>
        <div onanimationend={() => (leaving = leaving.filter((other) => other !== tile))}>
          <TileBody face={tile.face} inPlay={fitted} />
        </div>
      </div>
    {/each}
    <canvas bind:this={canvas}></canvas>
  </fieldset>
</div>

<style>
.room {
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  align-self: stretch;
}
.table {
  position: absolute;
  inset: 0;
  isolation: isolate;
  min-width: 0;
  margin: auto;
  padding: 0;
  border: 0;
  touch-action: manipulation;
}
@media (prefers-reduced-motion: no-preference) {
  .falls {
    --fall: translate 0.26s 0.12s cubic-bezier(0.5, 0, 0.9, 0.6);
  }
}
.table :global(.cell) {
  position: absolute;
  top: var(--margin);
  left: var(--margin);
  width: var(--unit);
  height: var(--tall);
  translate: calc(var(--column) * 100%) calc(var(--row) * 100%);
}
.leaving {
  --pale: #ffe9a6;
  --deep: #a8690a;
  z-index: 32;
  pointer-events: none;
}
.leaving div {
  height: 100%;
  animation: dissolve 0.34s ease-in forwards;
}
@keyframes dissolve {
  25% {
    opacity: 1;
    scale: 1.06;
  }
  to {
    opacity: 0;
    scale: 0.6;
  }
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
