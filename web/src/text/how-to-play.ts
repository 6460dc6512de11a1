// The rules, as the game tells them.
import type { Obstacle, RackButton } from "#generated/protocol.ts";

export const howToPlay = {
  title: "How to play",
  goal: "Clear the table two tiles at a time. Choose a tile, then its twin. They go if a path of at most two turns joins them through open water.",
  straight: "A straight line, or side by side",
  oneTurn: "One turn",
  twoTurns: "Two turns",
  outerRiver: "Round the outside",
  blocked: "Never through a tile",
  wildcards: "Any two Seasons match. So do any two Flowers.",
  headings: {
    tools: "The rack",
    scoring: "Score and medals",
    obstacles: "Obstacles",
    tactics: "Tactics",
  },
  tools: {
    hint: "River Compass",
    shuffle: "Current Shuffle",
    undo: "Bending Reed",
    firecracker: "Firecracker",
    rewind: "Rewind",
    redo: "Redo",
  } satisfies Record<RackButton, string>,
  scoring: [
    ["Pairs", "Each is worth 100, or 150 if its path has one turn or none."],
    ["Combos", "Match again within three seconds, and the points grow to as much as threefold."],
    ["Bonuses", "Your longest combo adds 300 a match, and each second left adds 150."],
    [
      "Dragon Medals",
      "One for clearing the table. Two with over 30% of the time left and no shuffle. Three with over 60% left, the combo that the briefing asks for, and no tools.",
    ],
    [
      "Stalemate",
      "The bar at the top counts the open pairs. If none is left, your first shuffle is free.",
    ],
  ],
  obstacles: {
    rocks: "They never move, and no path crosses them.",
    falls: "Tiles drop into the gaps that you make.",
    locks: "They open when every key of their sign has gone.",
    ice: "It melts when a tile beside it is cleared.",
  } satisfies Record<Obstacle, string>,
} as const;
