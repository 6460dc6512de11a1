import type { TileStyle } from "./look.svelte.ts";
import { partSvg } from "./styles/index.ts";

const parts = new Map<string, string>();

/** The address of a face, a ground or the back. One image serves all the tiles that show it. */
export function partImage(style: TileStyle, part: string, numerals: boolean): string {
  const key = `${style} ${part} ${numerals}`;
  const address =
    parts.get(key) ??
    URL.createObjectURL(new Blob([partSvg(style, part, numerals)], { type: "image/svg+xml" }));
  parts.set(key, address);
  return address;
}
