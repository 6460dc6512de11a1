<!-- A race's water, which rises behind the table as the time runs out. -->
<script lang="ts">
import { motion, playState } from "../../art/motion.svelte.ts";

// With this much time in hand the flood is at its lowest.
const EBB_MS = 130_000;

const { leftMs, running }: { leftMs: number; running: boolean } = $props();
const level = $derived(Math.min(1, Math.max(0, 1 - leftMs / EBB_MS)));
</script>

<div
  class={[motion(), { running }]}
  aria-hidden="true"
  data-flood={level.toFixed(2)}
  style:translate="0 {(1 - level) * 88}%"
  style:--play={playState(!running)}
>
  <span class="crests far"></span>
  <span class="deep"></span>
  <span class="crests middle"></span>
  <span class="crests near"></span>
</div>

<style>
div {
  --wave: max(12rem, 20vw);
  position: fixed;
  inset: 0;
  z-index: -1;
  pointer-events: none;
  /* Or the whole window's waves would be drawn anew each second. */
  will-change: translate;
}
span {
  position: absolute;
}
.deep {
  inset: calc(var(--wave) * -0.08) 0 0;
  background:
    linear-gradient(
      #0d2d47,
      #123f63 calc(var(--wave) * 0.14) calc(var(--wave) * 0.42),
      #0c2f5040 calc(var(--wave) * 0.67),
      #081f3ac0 75%
    ),
    url("../../art/flood/swell.svg") 0 0 / calc(var(--wave) * 0.75) calc(var(--wave) * 0.4),
    #123f63;
}
/* A row overhangs by one repeat, so its loop has no seam. Its troughs lie --down from the level. */
.crests {
  --size: calc(var(--wave) * var(--scale));
  top: calc(var(--wave) * var(--down) - var(--size) * 0.27);
  right: 0;
  left: calc(-1 * var(--size));
  height: calc(var(--size) / 2);
  background: url("../../art/flood/crests.svg") var(--phase) 0 / var(--size) 100% repeat-x;
}
.far {
  --scale: 0.62;
  --down: -0.1;
  --phase: 30%;
  --lasts: 22s;
  filter: brightness(0.72);
}
.middle {
  --scale: 0.9;
  --down: 0.03;
  --phase: 70%;
  --lasts: 17s;
}
.near {
  --scale: 1.25;
  --down: 0.29;
  --phase: 0%;
  --lasts: 14s;
}
@media (prefers-reduced-motion: no-preference) {
  /* Without a GPU the water rises as one picture, about a pixel at a step. */
  .running {
    transition: translate 1s steps(6);
  }
  .sheets.running {
    transition-timing-function: linear;
  }
  .sheets .crests {
    animation: roll var(--lasts) linear infinite var(--play);
  }
}
@keyframes roll {
  to {
    transform: translateX(var(--size));
  }
}
</style>
