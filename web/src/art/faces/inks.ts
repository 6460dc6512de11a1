/** The paints of the set. The first four carry a face's meaning, so they are dark against bone. */
export const INK = {
  black: "#171b26",
  blue: "#173572",
  green: "#0d5f35",
  red: "#bf1f1a",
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

export type Ink = (typeof INK)[keyof typeof INK];
