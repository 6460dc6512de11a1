import "./lacquers/lacquers.css";
import "./styles/materials.css";

export type TileStyle =
  "classic" | "clear" | "jade" | "bronze" | "porcelain" | "birch" | "ebony" | "paper";

export type Lacquer =
  | "rosewood"
  | "cinnabar"
  | "ink"
  | "celadon"
  | "indigo"
  | "amber"
  | "plum"
  | "tortoiseshell"
  | "pearl-inlay"
  | "gold-dust"
  | "lotus-pond"
  | "bamboo-grove"
  | "maple"
  | "koi"
  | "snowfall"
  | "cloisonne"
  | "starlight"
  | "aurora";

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
