// How much the scenery may move. Reduced motion is left to the style sheets.
import { on } from "svelte/events";
import { createSubscriber } from "svelte/reactivity";

const watchVisibility = createSubscriber((update) => on(document, "visibilitychange", update));
let accelerated: boolean | undefined;

function probe(): boolean {
  const gl = document
    .createElement("canvas")
    .getContext("webgl", { failIfMajorPerformanceCaveat: true, powerPreference: "low-power" });
  if (!gl) return false;
  // Some browsers grant the context and then draw it in software all the same.
  const details = gl.getExtension("WEBGL_debug_renderer_info");
  const renderer = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

/**
 * A GPU slides whole sheets for nothing. Without one, each moved pixel is blended by the processor
 * that a tap needs, so only something small may move.
 */
export function motion(): "sheets" | "sprites" {
  accelerated ??= probe();
  return accelerated ? "sheets" : "sprites";
}

/** An `animation-play-state`. Pausing keeps the scenery in place, where removing it would jump. */
export function playState(still: boolean): "paused" | "running" {
  watchVisibility();
  return still || document.visibilityState === "hidden" ? "paused" : "running";
}
