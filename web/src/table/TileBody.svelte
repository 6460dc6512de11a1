<!-- What a tile looks like. It fills its parent, which sets --unit and --face to widths. -->
<script lang="ts">
import type { Mark } from "#generated/protocol.ts";
import { bitmaps } from "../art/bitmaps.svelte.ts";
import { faceImage, picture } from "../art/images.ts";

interface Props {
  /** Null shows the bamboo back. */
  face: string | null;
  inPlay: boolean;
  mark?: Mark;
  sign?: string;
}
const { face, inPlay, mark = "", sign = "" }: Props = $props();
</script>

<span class="body {face ? mark : "back"}">
  {#if face}
    <img
      class="face"
      src={inPlay ? bitmaps.address(face) : faceImage(face)}
      alt=""
      draggable="false"
    >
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
  inset: var(--gap) var(--gap) calc(var(--depth) + var(--gap));
  border-radius: calc(var(--unit) * 0.12);
  background: var(--bone, linear-gradient(160deg, #fffcf2, #f6eedb 55%, #eadfc2));
  box-shadow:
    inset 0 calc(var(--unit) * 0.025) 0 #fff,
    0 calc(var(--depth) * 0.45) 0 #cdbb90,
    0 var(--depth) 0 #3f7d4c,
    0 calc(var(--depth) * 1.6) calc(var(--unit) * 0.08) rgb(0 0 0 / 0.5);
  pointer-events: none;
}
.back {
  background:
    linear-gradient(transparent 47%, #2c5c38 48% 50%, #9cc784 51% 52%, transparent 54%),
    linear-gradient(90deg, #3a7447, #6ba563 35%, #4f8c52 70%, #356b42);
  box-shadow: 0 var(--depth) 0 #cdbb90;
}
img {
  position: absolute;
}
.face {
  inset: 0;
  width: var(--face);
  height: calc(var(--face) * 4 / 3);
  margin: auto;
}
.cover {
  inset: 0;
  width: 100%;
  height: 100%;
}
.ice {
  --bone: #d5ecf5;
}
.lock {
  --bone: #c9c7c0;
}
.lock .face {
  width: calc(var(--face) * 0.8);
  height: calc(var(--face) * 0.8 * 4 / 3);
}
.sign {
  right: -5%;
  bottom: -8%;
  width: max(15px, 52%);
}
/* A key is what the player looks for, so it has a brass rim and stands on a seal. */
.key {
  outline: max(1.5px, var(--unit) * 0.05) solid #c98a16;
  outline-offset: min(-1px, var(--unit) * -0.035);
}
.key .sign {
  width: max(13px, 46%);
  border-radius: 50%;
  background: radial-gradient(#fff6d6, #f3c752);
  box-shadow: 0 0 0 max(1px, var(--unit) * 0.035) #4a2c08;
}
</style>
