<!-- A table's frame and water. It fills its parent, which sets --unit and --frame to widths. -->
<script lang="ts">
import type { ComponentProps } from "svelte";
import { isLevel, type Reach, WAYS } from "../../table/rules/current.ts";
import { motion } from "../motion.svelte.ts";
import Water from "./Water.svelte";

interface Props {
  /** Where the water runs, and which way. Without any it is still. */
  reaches?: Reach[];
  flow?: ComponentProps<typeof Water>["flow"];
}
const { reaches = [], flow = "none" }: Props = $props();
const level = $derived(reaches.some(({ way }) => isLevel(way)));
</script>

{#if flow !== "none" && motion() === "sprites"}
  <span class="backing"></span>
{/if}
<span class="rim">
  <span class={["pool", { level }]}>
    {#each reaches as { way, cells } (way)}
      <span class="reach" style:flex-grow={cells}>
        <span class="bed" style:rotate="{WAYS.indexOf(way) * 90}deg"><Water falls {flow} /></span>
      </span>
    {:else}
      <Water falls={false} {flow} />
    {/each}
  </span>
</span>

<style>
/* An opaque layer under the rim. The browser then skips the scenery behind it in every frame. */
.backing {
  position: absolute;
  inset: calc(var(--unit) * 0.1);
  background: #000;
  will-change: transform;
}
.rim {
  --cap: calc(var(--unit) * 0.6) calc(var(--unit) * 0.6) no-repeat;
  position: absolute;
  inset: 0;
  border-radius: calc(var(--unit) * 0.3);
  /* Metal caps on the corners; joints every few tiles, if the rails are bamboo; then the rails. */
  background:
    var(--mount) 0 0 / var(--cap),
    var(--mount) 100% 0 / var(--cap),
    var(--mount) 0 100% / var(--cap),
    var(--mount) 100% 100% / var(--cap),
    repeating-linear-gradient(
      45deg,
      transparent 0 calc(var(--unit) * 1.9),
      var(--joint) calc(var(--unit) * 1.94),
      var(--joint-light) calc(var(--unit) * 2),
      transparent calc(var(--unit) * 2.06)
    ),
    var(--rail-figure) 0 0 / calc(var(--unit) * var(--rail-repeat)),
    var(--rail);
  box-shadow:
    inset 0 0 0 1px var(--wire),
    inset 0 0 calc(var(--frame) * 0.6) var(--rail-shade),
    0 calc(var(--unit) * 0.2) calc(var(--unit) * 0.8) rgb(0 0 0 / 0.7);
}
/* The polish: a lantern's glare on the rails at each upper corner, and a fainter one opposite. */
.rim::before {
  --glare: rgb(255 250 228 / 0.9), rgb(255 196 110 / 0.45) 35%, transparent;
  --glow: rgb(255 196 110 / 0.45), transparent;
  content: "";
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background:
    radial-gradient(20% var(--frame) at 15% calc(var(--frame) * 0.4), var(--glare)),
    radial-gradient(13% var(--frame) at 88% calc(var(--frame) * 0.4), var(--glare)),
    radial-gradient(var(--frame) 24% at calc(var(--frame) * 0.4) 20%, var(--glare)),
    radial-gradient(var(--frame) 15% at calc(100% - var(--frame) * 0.4) 15%, var(--glare)),
    radial-gradient(22% calc(var(--frame) * 2) at 22% 100%, var(--glow)),
    radial-gradient(14% calc(var(--frame) * 2) at 84% 100%, var(--glow));
}
.pool {
  position: absolute;
  inset: calc(var(--frame) * var(--rail-width));
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: calc(var(--unit) * 0.16);
  box-shadow:
    0 0 0 1px var(--wire),
    0 0 calc(var(--frame) * 0.4) var(--rail-shade);
}
.level {
  flex-direction: row;
}
.reach {
  position: relative;
  flex-basis: 0;
  container-type: size;
}
/* Water is drawn falling down, and turned whole. */
.bed {
  position: absolute;
  top: 50%;
  left: 50%;
  width: 100cqw;
  height: 100cqh;
  translate: -50% -50%;
}
.level .bed {
  width: 100cqh;
  height: 100cqw;
}
</style>
