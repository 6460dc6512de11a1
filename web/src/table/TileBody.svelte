<!-- What a tile looks like. It fills its parent, which sets --unit and --face to widths. -->
<script lang="ts">
import type { Mark } from "#generated/protocol.ts";
import { bitmaps } from "../art/bitmaps.svelte.ts";
import { picture } from "../art/images.ts";
import { look, type TileStyle } from "../art/look.svelte.ts";
import { partImage } from "../art/parts.ts";
import { groundOf } from "../art/styles/index.ts";

interface Props {
  /** Null shows the back. */
  face: string | null;
  /** On a table that keeps bitmaps at its size. */
  inPlay: boolean;
  mark?: Mark;
  sign?: string;
  /** For a sample of another style than the one in use. */
  style?: TileStyle;
}
const { face, inPlay, mark = "", sign = "", style }: Props = $props();

const shown = $derived(style ?? look.style);
const ground = $derived.by(() => {
  const part = face ? groundOf(face) : "back";
  return inPlay ? bitmaps.surface(shown, part) : partImage(shown, part, look.numerals);
});
const ink = (face: string): string =>
  inPlay ? bitmaps.face(shown, face, look.numerals) : partImage(shown, face, look.numerals);
</script>

<span
  class="body {face ? mark : "back"}"
  data-material={shown}
  style:--ground={ground ? `url(${ground})` : "none"}
>
  {#if face}
    <!-- An image keeps its old picture while the next one loads, so a new style needs a new one. -->
    {#key shown}
      <img class="face" src={ink(face)} alt="" draggable="false">
    {/key}
    {#if mark === "ice" || mark === "lock"}
      <img class="cover" src={picture(mark === "ice" ? "frost" : "stone")} alt="" draggable="false">
    {/if}
    {#if sign}
      <img class="sign" src={picture(`${mark}-${sign}`)} alt="" draggable="false">
    {/if}
  {/if}
</span>

<style>
.body {
  --depth: calc(var(--unit) * 0.075);
  --gap: max(0.5px, var(--unit) * 0.018);
  position: absolute;
  display: grid;
  place-content: center;
  place-items: center;
  inset: var(--gap) var(--gap) calc(var(--depth) + var(--gap));
  border-radius: calc(var(--unit) * var(--corner));
  background:
    var(--ground) 0 0 / 100% 100% no-repeat,
    var(--tint, var(--material));
  box-shadow:
    0 calc(var(--depth) * var(--seam)) 0 var(--side),
    0 calc(var(--depth) * var(--thickness)) 0 var(--foot),
    0 calc(var(--depth) * 1.6) calc(var(--unit) * 0.08) rgb(0 0 0 / 0.5);
  pointer-events: none;
}
.back {
  --tint: var(--foot);
  box-shadow: 0 calc(var(--depth) * var(--thickness)) 0 var(--side);
}
/* It is not positioned: each element that is adds a layer to every hit test. */
.face {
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
  --pale: #d5ecf5;
  --vivid: #b5f0f7;
  --deep: #082747;
}
/* Frost would wash out light inks, so on a dark tile they stand above it. */
.ice .face {
  z-index: var(--frozen-face);
}
.lock {
  --pale: #c9c7c0;
  --vivid: var(--pale);
  --deep: #24282c;
}
.lock .face {
  width: calc(var(--face) * 0.8);
  height: calc(var(--face) * 0.8 * 4 / 3);
}
.sign {
  position: absolute;
  right: -5%;
  bottom: -8%;
  width: max(15px, 52%);
}
/* A key is what the player looks for, so it has a brass rim and stands on a seal. */
.key {
  outline: max(2px, var(--unit) * 0.07) solid var(--key-rim);
  outline-offset: min(-1.5px, var(--unit) * -0.055);
}
.key .sign {
  width: max(13px, 46%);
  border-radius: 50%;
  background: radial-gradient(#fff6d6, #f3c752);
  box-shadow: 0 0 0 max(1px, var(--unit) * 0.035) #4a2c08;
}
</style>
