import type { TileStyle } from "./look.svelte.ts";
import { partSvg } from "./styles/index.ts";

const PICTURES = import.meta.glob<string>("./pictures/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});
const parts = new Map<string, string>();

/** The address of a drawing in `pictures/`. */
export function picture(name: string): string {
  const address = PICTURES[`./pictures/${name}.svg`];
  if (!address) throw new Error(`There is no picture named ${name}.`);
  return address;
}

export const TOOL_PICTURES = {
  hint: picture("compass"),
  shuffle: picture("waves"),
  undo: picture("reed"),
  firecracker: picture("firecracker"),
  rewind: picture("junk"),
};

/** The address of a face, a ground or the back. One image serves all the tiles that show it. */
export function partImage(style: TileStyle, part: string): string {
  const key = `${style} ${part}`;
  const address =
    parts.get(key) ??
    URL.createObjectURL(new Blob([partSvg(style, part)], { type: "image/svg+xml" }));
  parts.set(key, address);
  return address;
}
