<!-- What a tile looks like. It fills its parent, which sets --unit and --face to widths. -->
<script lang="ts">
import type { Mark } from "#generated/protocol.ts";
import { bitmaps } from "../art/bitmaps.svelte.ts";
import { picture } from "../art/images.ts";
import { look, type TileStyle } from "../art/look.svelte.ts";
import ingot from "../art/marks/ingot.svg";
import snowflake from "../art/marks/snowflake.svg";
import { partImage } from "../art/parts.ts";
import { groundOf } from "../art/styles/index.ts";

interface Props {
  /** Null shows the back. */
  face: string | null;
  /** A tile that has yet to be dealt a face. */
  blank?: boolean;
  /** On a table that keeps bitmaps at its size, and has `bitmaps.surfaces` in its style. */
  inPlay: boolean;
  mark?: Mark;
  sign?: string;
  gold?: boolean;
  /** For a sample of another style than the one in use. */
  style?: TileStyle;
}
const { face, blank = false, inPlay, mark = "", sign = "", gold = false, style }: Props = $props();

const shown = $derived(style ?? look.style);
const surface = $derived(face ? groundOf(blank ? "D1" : face) : "back");
const ink = (face: string): string =>
  inPlay ? bitmaps.face(shown, face, look.numerals) : partImage(shown, face, look.numerals);
</script>

<span
  class={["body", face ? [mark, { gold }] : "back"]}
  data-material={shown}
  data-surface={surface}
  style:--ground={inPlay ? null : `url(${partImage(shown, surface, look.numerals)})`}
>
  {#if face && !blank}
    <!-- An image keeps its old picture while the next one loads, so a new style needs a new one. -->
    {#key shown}
      <img class="face" src={ink(face)} alt="" draggable="false">
    {/key}
  {/if}
  <!-- One test first, since each costs time for every tile of a table, and most are plain. -->
  {#if face && (mark || gold)}
    {#if mark === "ice" || mark === "lock"}
      <img class="cover" src={picture(mark === "ice" ? "frost" : "stone")} alt="" draggable="false">
    {/if}
    {#if sign}
      <img class="sign" src={picture(`${mark}-${sign}`)} alt="" draggable="false">
    {:else if mark === "ice"}
      <img class="sign" src={snowflake} alt="" draggable="false">
    {/if}
    {#if gold}
      <img class="ingot" src={ingot} alt="" draggable="false">
    {/if}
  {/if}
</span>

<style>
.body {
  --depth: calc(var(--unit) * 0.075);
  --gap: max(0.5px, var(--unit) * 0.018);
  display: flex;
  align-items: center;
  justify-content: center;
  height: calc(100% - var(--depth) - 2 * var(--gap));
  margin: var(--gap) var(--gap) calc(var(--depth) + var(--gap));
  border-radius: calc(var(--unit) * var(--corner));
  background:
    var(--ground, none) 0 0 / 100% 100% no-repeat,
    var(--tint, var(--material));
  box-shadow:
    0 calc(var(--depth) * var(--seam)) 0 var(--side),
    0 calc(var(--depth) * var(--thickness)) 0 var(--foot),
    0 calc(var(--depth) * 1.6) calc(var(--unit) * 0.08) rgb(0 0 0 / 0.5);
  pointer-events: none;
}
/* The browser works out one style for all tiles that look alike, unless they have inline styles. */
[data-surface="ground-1"] {
  --ground: var(--ground-1);
}
[data-surface="ground-2"] {
  --ground: var(--ground-2);
}
[data-surface="ground-3"] {
  --ground: var(--ground-3);
}
[data-surface="ground-4"] {
  --ground: var(--ground-4);
}
[data-surface="ground-5"] {
  --ground: var(--ground-5);
}
.back {
  --ground: var(--back);
  --tint: var(--foot);
  box-shadow: 0 calc(var(--depth) * var(--thickness)) 0 var(--side);
}
/* Only a tile with parts to place is positioned, since that adds a layer to every hit test. */
.ice,
.lock,
.key,
.gold {
  position: relative;
  isolation: isolate;
}
.face {
  flex: none;
  width: var(--face);
  height: calc(var(--face) * 4 / 3);
}
.cover {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.ice {
  --pale: #c4eef8;
  --vivid: var(--pale);
  --deep: #06304c;
}
/* The casing is larger than the tile, so that snow and corners change its outline. */
.ice .cover {
  inset: -6% -2% auto;
  width: 104%;
  height: calc(108% + var(--depth));
}
/* The ink stands above the frost, which would wash it out. */
.ice .face {
  z-index: 1;
  width: calc(var(--face) * 0.86);
  height: calc(var(--face) * 0.86 * 4 / 3);
  margin-top: calc(var(--face) * 0.05);
}
/* Beaten gold with an ingot, which a chosen tile's plain yellow and ring cannot be taken for. */
.gold {
  --pale: linear-gradient(125deg, #edb93c, #fff3b8 28%, #f0c04a 52%, #ffeca0 74%, #e3a826);
  --vivid: var(--pale);
  --deep: linear-gradient(125deg, #5c3a02, #96620a 30%, #5c3a02 55%, #8a5806 75%, #4a2e02);
  --side: #d99a14;
  --foot: #8a5806;
}
.gold .face {
  width: calc(var(--face) * 0.86);
  height: calc(var(--face) * 0.86 * 4 / 3);
  margin-bottom: calc(var(--face) * 0.16);
}
.ingot {
  position: absolute;
  bottom: calc(-1.2 * var(--depth));
  left: 27%;
  z-index: 1;
  width: 46%;
}
.lock {
  --pale: #c9c7c0;
  --vivid: var(--pale);
  --deep: #24282c;
}
:is(.lock, .key) .face {
  width: calc(var(--face) * 0.8);
  height: calc(var(--face) * 0.8 * 4 / 3);
}
.sign {
  position: absolute;
  right: -5%;
  bottom: -8%;
  width: max(15px, 52%);
}
.ice .sign {
  right: -6%;
  bottom: calc(-1.6 * var(--depth));
  z-index: 1;
  width: max(12px, 36%);
}
/* A key lies across the tile's foot on a woven band. Rims and gold are left to the chosen tile. */
.key {
  container-type: size;
}
.key .face {
  margin-bottom: calc(var(--face) * 0.27);
}
.key .sign {
  inset: auto 0 calc(-1 * var(--depth));
  width: 100%;
  height: 30%;
  object-fit: contain;
  border-radius: 0 0 calc(var(--unit) * var(--corner)) calc(var(--unit) * var(--corner));
  background: repeating-linear-gradient(135deg, #4a3526 0 4%, #2b1c13 4% 8%);
  box-shadow: 0 0 0 1px #b9a78c;
}
/* A squat tile has its room beside the face. */
@container (aspect-ratio > 0.89) {
  .key .face {
    width: min(var(--face), 64cqw);
    height: calc(min(var(--face), 64cqw) * 4 / 3);
    margin: 0 33cqw 0 0;
  }
  .key .sign {
    inset: 0 auto auto 67%;
    width: 100cqh;
    height: 33cqw;
    transform: rotate(90deg) scaleY(-1);
    transform-origin: 0 0;
  }
}
</style>
