// The words of the map, the collection, the shop, the statistics and the settings.
import type { BestTime, Exported, StageName } from "#generated/protocol.ts";
import { counted, number } from "./figures.ts";
import { sizeName } from "./names.ts";
import { rivers } from "./story.ts";

export const styles: Record<string, string> = {
  classic: "Bone and Bamboo",
  clear: "Clear Sight",
  jade: "Carved Jade",
  bronze: "Ancient Bronze",
  porcelain: "Blue Porcelain",
  birch: "Birch Bark",
  paper: "Woodblock Paper",
  ebony: "Ebony and Pearl",
};

export const lacquers: Record<string, string> = {
  rosewood: "Rosewood",
  cinnabar: "Cinnabar",
  ink: "Ink Black",
  celadon: "Celadon",
  indigo: "Indigo",
  amber: "Amber",
  plum: "Plum",
  tortoiseshell: "Tortoiseshell",
  "pearl-inlay": "Pearl Inlay",
  "gold-dust": "Gold Dust",
  "lotus-pond": "Lotus Pond",
  "bamboo-grove": "Bamboo Grove",
  maple: "Maple",
  koi: "Koi",
  snowfall: "Snowfall",
  cloisonne: "Cloisonné",
  starlight: "Starlight",
  aurora: "Aurora",
};

const place = ({ river, number }: StageName) => `${rivers[river].short} ${number}`;

export const sheets = {
  place,
  map: {
    title: "Map",
    rivers: "Rivers",
    node: (stage: StageName, open: boolean, medals: number) =>
      `${place(stage)}, ${stage.name}: ${open ? counted(medals, "medal") : "locked"}`,
    boat: "Your boat",
    progress: (cleared: number, stages: number) => `${cleared} of ${stages} cleared`,
    gate: (gate: StageName) => `Clear ${place(gate)} to open this river`,
    goOn: "Sail on",
    ceremony: "Take the bowl",
  },
  collection: {
    title: "Collection",
    unfound: (vault: StageName) => `In the vault at ${place(vault)}`,
    set: (style: string, complete: boolean) =>
      `${complete ? "The set has unlocked" : "All six unlock"} the ${styles[style]} tiles.`,
  },
  shop: {
    title: "Tiles and Tables",
    short: "Shop",
    styles: "Tile styles",
    lacquers: "Table lacquers",
    worn: "In use",
    owned: "Use",
    fromRiver: (river: keyof typeof rivers) => `${rivers[river].short} artifacts`,
    ask: (name: string) => `Buy ${name}?`,
    pay: (price: number) => `Pay ${counted(price, "coin")}`,
    lacking: (coins: number) =>
      `You need ${counted(coins, "more coin")}. New stages and new medals pay the most.`,
  },
  statistics: {
    title: "Statistics",
    journey: "Your journey",
    stages: "Stages cleared",
    medals: "Dragon Medals",
    artifacts: "Artifacts",
    won: "Games won",
    races: "Races run",
    of: (part: number, whole: number) => `${number(part)} of ${number(whole)}`,
    pairs: "Pairs matched",
    time: "Time at the table",
    hours: (ms: number) => `${Math.floor(ms / 3_600_000)} h ${Math.floor(ms / 60_000) % 60} min`,
    bests: "Personal bests",
    maxCombo: "Longest combo",
    longestRun: "Longest run of days",
    bestStage: (stage: StageName) => `Stage score, ${place(stage)}`,
    bestTime: ({ stopwatch, layout, grade }: BestTime) =>
      `${stopwatch ? `Stopwatch ${sizeName(layout)}` : "Classic Table"}, ${grade}`,
    pace: "Seconds a pair",
    medalPlot: "Campaign medals",
    plotted: (name: string, first: string, last: string, games: number) =>
      `${name}: from ${first} to ${last} over ${counted(games, "game")}`,
    games: (games: number) => `last ${counted(games, "game")}`,
    noPlot: "Finish a few games, and your progress is plotted here.",
  },
  settings: {
    title: "Settings",
    kept: "Settings stay on this device.",
    file: {
      write: "Export profile",
      read: "Import profile",
      writing: "Writing the file…",
      written({ bests_left_out, games_left_out }: Exported, accountReached: boolean): string {
        const said = [
          "Your progress is in the file.",
          bests_left_out &&
            `It had no room for the replays of ${counted(bests_left_out, "best game")}, the oldest Daily Rivers first. Their scores are in it.`,
          games_left_out && `It had no room for ${counted(games_left_out, "game")} in progress.`,
          !accountReached &&
            "The server did not answer, so replays from your other devices are not in it.",
        ];
        return said.filter(Boolean).join(" ");
      },
      notWritten: "No file was written: the game has stopped.",
      stopped: "the game has stopped",
      reading: "Reading the file…",
      merged: "The file is merged into your journey.",
      refused: (cause: string) => `Nothing was imported: ${cause}.`,
      tooLarge: (mebibytes: number) => `the file is larger than ${mebibytes} MiB`,
      unread: "the file could not be opened",
    },
  },
};
