// The last table's bitmaps, so that a returning player's table needs no vector drawing to show.
import { keepCached, readCached } from "../bridge/storage/start-cache.ts";
import type { TileStyle } from "./look.svelte.ts";

// This module is in the first bundle, whose hash changes with that of every other.
const BUILD = import.meta.url;

/** The parts of one style at one size, as PNG. `width` is a face's, in device pixels. */
export interface Batch<Part> {
  style: TileStyle;
  numerals: boolean;
  width: number;
  parts: Map<string, Part>;
}

/** A data address, or the bytes for an object address, which is shorter and slower to make. */
export type Png = string | ArrayBuffer;

/** A bitmap comes loaded, since a background blinks if it has to wait for its image. */
export function loadPng(png: Png): Promise<HTMLImageElement> {
  const src =
    typeof png === "string" ? png : URL.createObjectURL(new Blob([png], { type: "image/png" }));
  return new Promise((loaded, onerror) => {
    const image = Object.assign(new Image(), { src, onerror, onload: () => loaded(image) });
  });
}

export const keptBitmaps = {
  /** What `read` has found, for the first table to take. */
  found: undefined as Batch<HTMLImageElement> | undefined,

  async read(): Promise<void> {
    const kept = await readCached<Batch<Png>>("bitmaps", BUILD);
    if (!kept) return;
    const loading = [...kept.parts].map(async ([part, png]) => [part, await loadPng(png)] as const);
    const parts = await Promise.all(loading).catch(() => undefined);
    this.found = parts && { ...kept, parts: new Map(parts) };
  },

  keep: (batch: Batch<Png>) => keepCached("bitmaps", BUILD, batch),
};
