import { innerHeight, innerWidth } from "svelte/reactivity/window";
import type { Size } from "../geometry.ts";

/** The window's size. What reads it follows a change. */
export const windowSize = (): Size => ({
  width: innerWidth.current ?? 0,
  height: innerHeight.current ?? 0,
});
