// Faces are drawn in named inks, and each style says what it paints them with.

/** The classic set's paints. The first four carry a face's meaning, so they are dark on bone. */
export const CLASSIC_PAINTS = {
  black: "#171b26",
  blue: "#173572",
  green: "#0d5f35",
  red: "#bf1f1a",
  /** The Red Dragon and the winds' letters, which stay red in a set that has no other. */
  scarlet: "#bf1f1a",
  /** The corner numerals. */
  label: "#2e170c",
  /** What shows where the ink is cut away. */
  bone: "#f6eedb",
  white: "#fffcf4",
  gold: "#e2ab3c",
  moon: "#fbe3a0",
  amber: "#df7a18",
  rust: "#8f3c0c",
  bark: "#47291b",
  jade: "#58b07c",
  willow: "#b5dc7c",
  night: "#172b52",
  dusk: "#35588f",
  frost: "#a9c8e8",
  rose: "#8f1a45",
  pink: "#f291ab",
  blush: "#fdebe4",
  violet: "#693399",
} as const;

type InkName = keyof typeof CLASSIC_PAINTS;
export type Ink = `{${InkName}}`;
export type Colour = `#${string}`;
export type Paint = Ink | Colour | `url(#${string}`;
export type Palette = Record<InkName, Paint>;

function eachInk<Value>(value: (name: InkName) => Value): Record<InkName, Value> {
  const names = Object.keys(CLASSIC_PAINTS) as InkName[];
  return Object.fromEntries(names.map((name) => [name, value(name)])) as Record<InkName, Value>;
}

export const INK = eachInk((name): Ink => `{${name}}`);

/** A drawing in a palette's paints, or all in one colour. */
export function painted(drawing: string, paints: Palette | Colour): string {
  return drawing.replace(/\{(\w+)\}/g, (_, name: InkName) =>
    typeof paints === "string" ? paints : paints[name],
  );
}

/** Gives each ink the shade that is about as light as its classic paint. Darkest first. */
export function shades(...ramp: [Paint, ...Paint[]]): Palette {
  return eachInk((name) => {
    const channel = (at: number) => Number.parseInt(CLASSIC_PAINTS[name].slice(at, at + 2), 16);
    const lightness = (0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5)) / 256;
    return ramp[Math.floor(lightness * ramp.length)] ?? ramp[0];
  });
}
