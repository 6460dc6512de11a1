<!-- The space that a table stands in. It tells a tap from a pinch, and holds the zoom. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { text } from "../text/catalogue.ts";
import type { Point, Size } from "./geometry.ts";
import { Zoom } from "./zoom.svelte.ts";

interface Props {
  table: Size;
  width: number;
  height: number;
  scale: number;
  /** The tile under a press, or near it. The point is from the table's top left corner. */
  aim: (target: Element, at: Point) => number | undefined;
  /** Without it the table is only a picture. */
  ontap: ((tile: number) => void) | undefined;
  children: Snippet;
}
let {
  table,
  width = $bindable(),
  height = $bindable(),
  scale = $bindable(),
  aim,
  ontap,
  children,
}: Props = $props();

const zoom = new Zoom(() => ({ table, room: { width, height } }));
// A finger taps when it lifts, since it may yet turn out to be half of a pinch.
const aimed = new Map<number, number | undefined>();
let room = $state<HTMLElement>();

$effect(() => {
  scale = zoom.scale;
});

// A table of another size is shown whole.
$effect(() => {
  void table;
  zoom.fit();
});

function fromCentre({ clientX, clientY }: MouseEvent): Point {
  const { left = 0, top = 0 } = room?.getBoundingClientRect() ?? {};
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

function press(event: PointerEvent): void {
  if (!ontap || event.button !== 0 || !(event.target instanceof Element)) return;
  const at = fromCentre(event);
  const tile = aim(event.target, {
    x: (at.x - zoom.offset.x) / zoom.scale + table.width / 2,
    y: (at.y - zoom.offset.y) / zoom.scale + table.height / 2,
  });
  if (event.pointerType === "touch") {
    zoom.press(event.pointerId, at);
    aimed.set(event.pointerId, tile);
  } else if (tile !== undefined) ontap(tile);
}

function lift({ pointerId, type }: PointerEvent): void {
  const tile = aimed.get(pointerId);
  aimed.delete(pointerId);
  zoom.lift(pointerId);
  if (tile !== undefined && type === "pointerup" && !zoom.gesturing) ontap?.(tile);
}

/** A trackpad's pinch comes as a wheel with Control held. */
function wheel(event: WheelEvent): void {
  if (!ontap || (!event.ctrlKey && zoom.scale === 1)) return;
  event.preventDefault();
  const at = fromCentre(event);
  if (event.ctrlKey)
    zoom.change(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), at, at);
  else zoom.change(1, at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
}
</script>

<svelte:window
  onpointermove={(event) =>
    aimed.has(event.pointerId) && zoom.drag(event.pointerId, fromCentre(event))}
  onpointerup={lift}
  onpointercancel={lift}
/>

<div
  class={["room", { live: ontap, zoomed: zoom.scale > 1 }]}
  bind:this={room}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div
    class="view"
    role="presentation"
    onpointerdown={press}
    onwheel={wheel}
    style:transform={zoom.scale > 1
      ? `translate(${zoom.offset.x}px, ${zoom.offset.y}px) scale(${zoom.scale})`
      : null}
  >
    {@render children()}
  </div>
  {#if zoom.scale > 1}
    <button type="button" class="button" onclick={() => zoom.fit()}>{text.fit}</button>
  {/if}
</div>

<style>
.room {
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  align-self: stretch;
}
.live {
  touch-action: none;
}
.zoomed {
  overflow: clip;
}
.view {
  position: absolute;
  inset: 0;
}
button {
  position: absolute;
  right: 0.4rem;
  bottom: 0.4rem;
}
</style>
