// How much the scenery may move. Reduced motion is left to the style sheets.
import { on } from "svelte/events";
import { createSubscriber } from "svelte/reactivity";

const watchVisibility = createSubscriber((update) => on(document, "visibilitychange", update));
let accelerated: boolean | undefined;

/** The browser refuses such a context where it would draw in software. */
function hasGpu(): boolean {
  const gl = document
    .createElement("canvas")
    .getContext("webgl", { failIfMajorPerformanceCaveat: true, powerPreference: "low-power" });
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null;
}

/**
 * A GPU moves whole layers ("sheets") at no cost. Without one, each moved pixel is blended by the
 * processor that a tap needs, so only small "sprites" may move.
 */
export function motion(): "sheets" | "sprites" {
  accelerated ??= hasGpu();
  return accelerated ? "sheets" : "sprites";
}

/** An `animation-play-state`. Pausing keeps the scenery in place, where removing it would jump. */
export function playState(still: boolean): "paused" | "running" {
  watchVisibility();
  return still || document.visibilityState === "hidden" ? "paused" : "running";
}
