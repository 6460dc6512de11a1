// The four rivers, and the scrolls of the navigator's story.
import type { River } from "#generated/protocol.ts";

export const rivers = {
  yangtze: { name: "Yangtze Mist", short: "Yangtze" },
  yellow: { name: "Yellow River Falls", short: "Yellow" },
  pearl: { name: "Pearl Delta", short: "Pearl" },
  amur: { name: "Amur Frost", short: "Amur" },
} satisfies Record<River, { name: string; short: string }>;

export interface Tale {
  title: string;
  verses: string[];
}

export const tales: Record<string, Tale> = {
  "yangtze-opens": {
    title: "The Teacher's Chart",
    verses: [
      "The year your teacher died, the four rivers stopped. Silt filled the channels, the boats lay on their sides, and the colour went out of the banks.",
      "She left you a junk, a brass compass and a chart of every place where the water is held. Across the top she wrote: Begin where it is narrow enough to step over.",
      "So you carry the chart up into the mist, to the first drip of the Yangtze.",
    ],
  },
  "yangtze-closes": {
    title: "The Long River Wakes",
    verses: [
      "You hear it before you see it: the trackers singing in the gorge behind you, the ferry bells, a whole river clearing its throat.",
      "At the sea you unroll the chart to mark the Yangtze done, and find a line that the damp has brought out. You hurried at the gorges, it says. So did I.",
    ],
  },
  "yellow-opens": {
    title: "The River of Earth",
    verses: [
      "Word has gone north that someone can make water move. A raftsman comes to fetch you, yellow with dust to the eyebrows.",
      "His river carries whole hills to the sea, he says, and nothing on it stays where it was put. Take one stone from the bottom, and everything above comes down.",
      "On the chart your teacher has written only: Look up first.",
    ],
  },
  "yellow-closes": {
    title: "Thunder at Hukou",
    verses: [
      "The falls are so loud again that the raftsman has to shout his thanks. The wheat has come up green on every terrace.",
      "He gives you a bowl that your teacher mended forty years ago. She had failed here twice, he tells you, before she got through. She never mentioned that.",
    ],
  },
  "pearl-opens": {
    title: "A Ring of Keys",
    verses: [
      "When the Pearl ran low, each village built a gate to keep its own share. Then each locked the gate against the next village, and the river stopped altogether.",
      "A boatwoman hands you a ring of keys, none of them labelled. The chart is no help. It says: Ask why it was locked before you open it.",
    ],
  },
  "pearl-closes": {
    title: "Every Gate Open",
    verses: [
      "The tide comes up the delta for the first time in years, and the dragon boats go out to meet it. Villages that had not spoken are arguing happily about who won.",
      "One key is left on the ring. It fits the locker under your own tiller, where you find a fur hat, in your size.",
    ],
  },
  "amur-opens": {
    title: "The Edge of the Chart",
    verses: [
      "The Black Dragon River has been frozen through three summers. The fishers have stopped cutting holes in it.",
      "Your teacher's line runs a little way along the bank and ends in a blot. She got no further. From here the chart is blank paper, and the brush is yours.",
    ],
  },
  "amur-closes": {
    title: "The Ice Goes Out",
    verses: [
      "It starts with one crack, a long way upstream. By evening the floes are shouldering each other out to sea, and the salmon are already coming the other way.",
      "You ink the last bend. Along the top of the chart there is room for one more line, and on the bank a child is looking at your boat. You think for a while about what to write.",
    ],
  },
  "grand-master": {
    title: "Grand Master of the Four Rivers",
    verses: [
      "The pilots of four rivers have moored side by side, and each has brought a jar of home water. They pour them into one bowl, and hand it to you.",
      "Three medals on every stage. No navigator has done it before, not even the one who taught you.",
    ],
  },
};
