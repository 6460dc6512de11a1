<!-- A river's landscape and weather, behind everything else in the window. -->
<script lang="ts">
import type { River } from "#generated/protocol.ts";

const { river, still }: { river: River; still: boolean } = $props();
</script>

<div class={["landscape", river, { still }]} aria-hidden="true">
  <span class="weather far"></span>
  <span class="weather"></span>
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
  --tile: 100vmax;
  --across: 1;
  --down: 0;
  --seconds: 120;
  background-color: #183833;
  background-image: url("./yangtze.svg");
}
.yellow {
  --weather: url("./leaves.svg");
  --tile: 44vmax;
  --across: -1;
  --down: 1;
  --seconds: 36;
  background-color: #3f2015;
  background-image: url("./yellow.svg");
}
.pearl {
  --weather: url("./fireflies.svg");
  --tile: 44vmax;
  --across: 0;
  --down: -1;
  --seconds: 70;
  background-color: #082d22;
  background-image: url("./pearl.svg");
}
.amur {
  --weather: url("./snow.svg");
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
  .weather {
    animation: drift calc(var(--period) * 1s) steps(calc(var(--period) * 20)) infinite;
  }
  .still .weather {
    animation: none;
  }
}

@keyframes drift {
  to {
    transform: translate(var(--x), var(--y));
  }
}
</style>
