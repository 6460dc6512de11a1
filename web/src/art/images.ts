const PICTURES = import.meta.glob<string>("./pictures/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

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
  redo: picture("redo"),
};
