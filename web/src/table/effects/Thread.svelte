<!-- The line that follows a drag from a tile. Its points are from the table's top left corner. -->
<script lang="ts">
import type { Point } from "../geometry.ts";

const { from, to }: { from: Point; to: Point } = $props();
const line = $derived(`M${from.x} ${from.y}L${to.x} ${to.y}`);
</script>

<svg aria-hidden="true" data-thread>
  <path d={line} stroke="rgb(20 10 6 / 0.5)" style:--width="0.16" />
  <path d={line} stroke="#ffd66e" style:--width="0.09" />
</svg>

<style>
svg {
  position: absolute;
  inset: 0;
  z-index: 39;
  overflow: visible;
  pointer-events: none;
}
path {
  stroke-width: calc(var(--unit) * var(--width));
  stroke-dasharray: 0 calc(var(--unit) * 0.24);
  stroke-linecap: round;
}
</style>
