import { faceSvg } from "./faces/index.ts";

const PICTURES = import.meta.glob<string>("./pictures/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});
const faces = new Map<string, string>();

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

/** The address of a face's drawing. One image serves all the tiles that show it. */
export function faceImage(face: string): string {
  const address =
    faces.get(face) ?? URL.createObjectURL(new Blob([faceSvg(face)], { type: "image/svg+xml" }));
  faces.set(face, address);
  return address;
}
