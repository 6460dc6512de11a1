import "./lacquers/lacquers.css";
import "./styles/materials.css";

const TILE_STYLES = [
  "classic",
  "clear",
  "jade",
  "bronze",
  "porcelain",
  "birch",
  "ebony",
  "paper",
] as const;
export type TileStyle = (typeof TILE_STYLES)[number];
export const isTileStyle = (id: unknown): id is TileStyle => TILE_STYLES.includes(id as TileStyle);

const LACQUERS = [
  "rosewood",
  "cinnabar",
  "ink",
  "celadon",
  "indigo",
  "amber",
  "plum",
  "tortoiseshell",
  "pearl-inlay",
  "gold-dust",
  "lotus-pond",
  "bamboo-grove",
  "maple",
  "koi",
  "snowfall",
  "cloisonne",
  "starlight",
  "aurora",
] as const;
export type Lacquer = (typeof LACQUERS)[number];
export const isLacquer = (id: unknown): id is Lacquer => LACQUERS.includes(id as Lacquer);

/** What the tiles and the table are made of. Assigning to it changes the whole page at once. */
export const look = $state<{ style: TileStyle; lacquer: Lacquer; numerals: boolean }>({
  style: "classic",
  lacquer: "rosewood",
  numerals: true,
});

$effect.root(() => {
  $effect(() => {
    document.documentElement.dataset.lacquer = look.lacquer;
  });
});
