// The pictures of the campaign: each river's part of the map, the boat and the artifacts.
const PICTURES = import.meta.glob<string>(["./map/*.svg", "./artifacts/*.svg"], {
  eager: true,
  query: "?url",
  import: "default",
});

export const mapPicture = (name: string) => PICTURES[`./map/${name}.svg`];
export const artifactPicture = (artifact: string) => PICTURES[`./artifacts/${artifact}.svg`];
