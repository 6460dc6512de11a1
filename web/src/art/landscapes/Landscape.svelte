<!-- A river's landscape and weather, behind everything else in the window. -->
<script lang="ts">
import type { River } from "#generated/protocol.ts";
import { motion, playState } from "../motion.svelte.ts";

const { river, still }: { river: River; still: boolean } = $props();
</script>

<div class={["landscape", river, motion()]} style:--play={playState(still)} aria-hidden="true">
  <span class="weather far"></span>
  <span class="weather"></span>
  <span class="stray"></span>
</div>

<style>
.landscape {
  position: fixed;
  inset: 0;
  z-index: -2;
  overflow: hidden;
  background: center / cover;
  pointer-events: none;
}

/* In --seconds the weather moves one --tile: --across and --down are each -1, 0 or 1. */
.yangtze {
  --weather: url("./mist.svg");
  --stray: url("./stray-egret.svg");
  --from: -3rem, 24vh;
  --by: 30vw, 13vh;
  --to: 100vw, 17vh;
  --tile: 100vmax;
  --across: 1;
  --down: 0;
  --seconds: 120;
  background-color: #183833;
  background-image: url("./yangtze.svg");
}
.yellow {
  --weather: url("./leaves.svg");
  --stray: url("./stray-leaves.svg");
  --from: 100vw, 8vh;
  --by: 86vw, 34vh;
  --to: 74vw, 100vh;
  --tile: 44vmax;
  --across: -1;
  --down: 1;
  --seconds: 36;
  background-color: #3f2015;
  background-image: url("./yellow.svg");
}
.pearl {
  --weather: url("./fireflies.svg");
  --stray: url("./stray-firefly.svg");
  --from: 6vw, 100vh;
  --by: 17vw, 70vh;
  --to: 8vw, -3rem;
  --tile: 44vmax;
  --across: 0;
  --down: -1;
  --seconds: 70;
  background-color: #082d22;
  background-image: url("./pearl.svg");
}
.amur {
  --weather: url("./snow.svg");
  --stray: url("./stray-flakes.svg");
  --from: 96vw, -3rem;
  --by: 86vw, 28vh;
  --to: 78vw, 100vh;
  --tile: 36vmax;
  --across: -1;
  --down: 1;
  --seconds: 30;
  background-color: #0b2148;
  background-image: url("./amur.svg");
}

/* A sheet overhangs the window by one tile on the sides it comes from, so its loop has no seam. */
.weather {
  --size: var(--tile);
  --period: var(--seconds);
  --x: calc(var(--size) * var(--across));
  --y: calc(var(--size) * var(--down));
  position: absolute;
  inset: min(0px, -1 * var(--y)) min(0px, var(--x)) min(0px, var(--y)) min(0px, -1 * var(--x));
  background: var(--weather) 0 0 / var(--size) var(--size);
}
.far {
  --size: calc(var(--tile) * 0.625);
  --period: calc(var(--seconds) * 1.5);
  opacity: 0.6;
}

@media (prefers-reduced-motion: no-preference) {
  /* Twenty steps a second, of about a pixel each, look smooth and spare most frames. */
  .sheets .weather {
    animation: drift calc(var(--period) * 1s) steps(calc(var(--period) * 20)) infinite var(--play);
  }
  /* Where sheets cost too much, one small thing crosses the window: --from, --by and --to. */
  .sprites .stray {
    position: absolute;
    width: 2.6rem;
    height: 2.6rem;
    background: var(--stray);
    animation: stray 36s -3s steps(216) infinite var(--play);
  }
}

@keyframes drift {
  to {
    transform: translate(var(--x), var(--y));
  }
}

@keyframes stray {
  from {
    transform: translate(var(--from));
  }
  50% {
    transform: translate(var(--by));
  }
  to {
    transform: translate(var(--to));
  }
}
</style>
