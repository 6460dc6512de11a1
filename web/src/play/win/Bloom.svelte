<!-- Lotuses that open on the emptied table at a win. It fills its positioned parent. -->
<script lang="ts">
// Inlined, since the bloom would be over before a slow line had fetched them.
import heart from "../../art/bloom/heart.svg?inline";
import pads from "../../art/bloom/pads.svg?inline";
import petal from "../../art/bloom/petal.svg?inline";
import rays from "../../art/bloom/rays.svg?inline";
import ring from "../../art/bloom/ring.svg?inline";
import wing from "../../art/bloom/wing.svg?inline";
import { motion } from "../../art/motion.svelte.ts";

const { grand }: { grand: boolean } = $props();

// Percent across and down, a width in percent of the shorter side, and when it opens, in seconds.
type Placed = [x: number, y: number, size: number, delay: number];

const GREAT: Placed = [50, 57, 60, 0];
const LESSER: Placed[] = [
  [23, 23, 23, 0.34],
  [77, 27, 26, 0.26],
  [24, 84, 29, 0.18],
  [74, 88, 31, 0.4],
];
const MORE: Placed[] = [
  [52, 14, 16, 0.9],
  [13, 44, 16, 0.7],
  [87, 48, 15, 0.8],
  [47, 94, 15, 1],
];
const PETALS: Placed[] = [
  [11, 62, 8, 0.45],
  [90, 66, 7, 0.55],
  [39, 25, 6, 0.6],
  [53, 76, 8, 0.5],
  [67, 11, 5, 0.65],
];
const SPARKS: Placed[] = [
  [27, 35, 6, 0.6],
  [71, 37, 8, 0.8],
  [57, 23, 5, 1],
  [35, 11, 4, 1.3],
  [88, 12, 6, 1.2],
  [9, 28, 5, 1.4],
  [67, 69, 5, 1.1],
  [36, 69, 4, 1.5],
];

const placed = ([x, y, size, delay]: Placed): string =>
  `--x:${x};--y:${y};--size:${size}cqmin;--delay:${delay}s`;
// The nearer flower is drawn over the farther.
const flowers = $derived([GREAT, ...LESSER, ...(grand ? MORE : [])].sort((a, b) => a[1] - b[1]));
</script>

<div
  class={["bloom", motion(), { grand }]}
  aria-hidden="true"
  data-bloom={grand ? "grand" : "plain"}
>
  {#if grand}
    <img class="light" src={rays} alt="">
  {:else}
    <span class="light"></span>
  {/if}
  <div class="spot" style={placed(GREAT)}>
    {#each grand ? [0, 1, 2] : [0, 1] as order (order)}
      <img class="ring" src={ring} alt="" style:--order={order}>
    {/each}
  </div>
  {#each flowers as flower, order (flower)}
    <div class="spot" style={placed(flower)} style:--side={order % 2 ? -1 : 1}>
      <img class="pads" src={pads} alt="">
      {#each [-1, 1] as side (side)}
        {#if flower === GREAT}
          <img class="wing lowest" src={petal} alt="" style:--side={side}>
        {/if}
        <img class="wing" src={wing} alt="" style:--side={side}>
      {/each}
      <img class="heart" src={heart} alt="">
    </div>
  {/each}
  {#each PETALS as spot, order (spot)}
    <img
      class="adrift"
      src={petal}
      alt=""
      style={placed(spot)}
      style:--turn="{order * 137 - 70}deg"
    >
  {/each}
  {#each grand ? SPARKS : [] as spot (spot)}
    <span class="adrift spark" style={placed(spot)}></span>
  {/each}
</div>

<style>
.bloom {
  position: absolute;
  inset: 0;
  overflow: hidden;
  container-type: size;
  pointer-events: none;
}
.bloom * {
  position: absolute;
}
.light {
  top: calc(57% - 14cqmin);
  left: 50%;
  width: 90cqmin;
  height: 90cqmin;
  translate: -50% -50%;
}
span.light {
  background: radial-gradient(closest-side, #ffe6d066, #bdf0d022 55%, #bdf0d000);
}
img.light {
  width: 116cqmin;
  height: 116cqmin;
}
.spot,
.adrift {
  top: calc(var(--y) * 1%);
  left: calc(var(--x) * 1%);
}
/* A spot is where the petals meet. The drawings share one unit, a hundredth of the flower. */
.spot {
  --unit: calc(var(--size) / 100);
}
.ring {
  width: min(90cqw, 120cqh);
  translate: -50% -50%;
  opacity: calc(0.3 + var(--order) * 0.15);
  transform: scale(calc(1 - var(--order) * 0.14));
}
.pads {
  width: calc(var(--unit) * 140);
  translate: -50% -48%;
  scale: var(--side) 1;
}
.wing {
  width: calc(var(--unit) * 44);
  translate: -50% -96%;
  transform: scaleX(var(--side)) rotate(58deg);
  transform-origin: 50% 96%;
}
.lowest {
  transform: scaleX(var(--side)) rotate(93deg) scale(0.55, 0.95);
}
.heart {
  width: calc(var(--unit) * 64);
  translate: -50% -96%;
  transform-origin: 50% 96%;
}
.adrift {
  width: var(--size);
  translate: -50% -50%;
  transform: rotate(var(--turn, 0deg));
}
.spark {
  height: var(--size);
  background:
    radial-gradient(50% 7%, #fffbe6, #ffd97000), radial-gradient(7% 50%, #fffbe6, #ffd97000),
    radial-gradient(28% 28%, #fff2c0, #ffc95a00);
}

/* Each keyframe is a start, so that with no animation the picture is the full bloom. */
@media (prefers-reduced-motion: no-preference) {
  .light {
    animation: dawn 0.9s ease-out backwards;
  }
  .sheets img.light {
    animation:
      dawn 0.9s ease-out backwards,
      wheel 2.6s linear;
  }
  .ring {
    animation: spread 1.5s calc(var(--order) * 0.28s) cubic-bezier(0.2, 0.6, 0.4, 1) backwards;
  }
  .pads {
    animation: surface 0.45s var(--delay) ease-out backwards;
  }
  .wing,
  .heart {
    animation: unfold 0.95s var(--delay) cubic-bezier(0.3, 0.2, 0.2, 1) backwards;
  }
  .heart {
    animation-name: swell;
  }
  .adrift {
    animation: drift 1.1s var(--delay) cubic-bezier(0.2, 0.6, 0.4, 1) backwards;
  }
  .grand .adrift {
    animation-duration: calc(2.6s - var(--delay));
  }
}
@keyframes dawn {
  from {
    opacity: 0;
  }
}
@keyframes wheel {
  from {
    transform: rotate(-14deg);
  }
}
@keyframes spread {
  from {
    opacity: 0;
    transform: scale(0.15);
  }
  25% {
    opacity: 0.9;
  }
}
@keyframes surface {
  from {
    opacity: 0;
    transform: scale(0.6);
  }
}
@keyframes unfold {
  from {
    opacity: 0;
    transform: scaleX(var(--side)) rotate(0deg) scale(0.3, 0.4);
  }
  30% {
    opacity: 1;
    transform: scaleX(var(--side)) rotate(4deg) scale(0.65, 0.9);
  }
}
@keyframes swell {
  from {
    opacity: 0;
    transform: scale(0.18, 0.4);
  }
  30% {
    opacity: 1;
    transform: scale(0.42, 0.9);
  }
}
@keyframes drift {
  from {
    opacity: 0;
    transform: translate(calc((50 - var(--x)) * 0.5cqw), calc((45 - var(--y)) * 0.5cqh))
      rotate(calc(var(--turn, 0deg) - 80deg)) scale(0.5);
  }
  30% {
    opacity: 1;
  }
}
</style>
