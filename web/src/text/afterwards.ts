// The words of the Navigator's Log and the review.
import type { Lack, MedalGoal, Reward } from "#generated/protocol.ts";
import { counted, minutes, number } from "./figures.ts";
import { spare } from "./names.ts";
import { styles } from "./sheets.ts";
import { rivers } from "./story.ts";

const ORDINALS = ["", "first", "second", "third"];

export const afterwards = {
  log: {
    title: "Navigator's Log",
    cleared: (ms: number | null) => `Waterway cleared${ms === null ? "" : ` in ${minutes(ms)}`}`,
    pairs: "Pairs",
    paths: "Path bonus",
    directPaths: (count: number) => `${count} direct`,
    streaks: "Combos",
    streaksDetail: "multipliers",
    maxCombo: "Max Combo",
    time: "Time bonus",
    secondsLeft: (seconds: number) => `${number(seconds)} s left`,
    moves: "Move bonus",
    movesLeft: (moves: number) => `${moves} spare`,
    flood: (pairs: number) => `The flood came after ${counted(pairs, "pair")}`,
    total: "Final Score",
    unrated: { lesson: "A lesson learnt.", relaxed: "A relaxed clear earns one medal." },
    found: "Found in the vault",
    news({ style, river_opened, place, run_of_days }: Reward): string[] {
      const news = [
        style && `The set is complete: the ${styles[style]} tiles are yours.`,
        river_opened && `${rivers[river_opened].name} is open.`,
        place && (place === 1 ? "Your best yet." : `Number ${place} on your list of bests.`),
        run_of_days && `A run of ${counted(run_of_days, "day")}.`,
      ];
      return news.filter((line) => typeof line === "string");
    },
    keep: "Add it to the collection",
    next: "Next stage",
    sailOn: "Sail on",
    perfect: "All three medals. Master Navigator!",
    lacked(goal: MedalGoal, lacks: Lack[]): string {
      const needs = {
        time: `finish under ${minutes(goal.before_ms ?? 0)}`,
        moves: `keep ${spare(goal.moves_left ?? 0)}`,
        buy_back: "do without a buy-back",
        shuffle: "do without a shuffle",
        combo: `reach a combo of ${goal.combo}`,
        tools: "use no tools",
      };
      const list = new Intl.ListFormat("en-GB").format(lacks.map((lack) => needs[lack]));
      return `For the ${ORDINALS[goal.medal]} medal, ${list}.`;
    },
  },

  review: {
    open: "Review",
    step: (step: number, last: number) => (step < last ? `Move ${step + 1} of ${last}` : "The end"),
    done: {
      match: "You matched this pair.",
      firecracker: "You blasted this pair.",
      shuffle: "You shuffled this table.",
      table: "The table was clear, and the next one came.",
    },
    end: "The table as the game left it.",
    mistake: (proven: boolean) =>
      `The red pair ${proven ? "lost" : "may have lost"} the table. The green pair would have kept it.`,
    toMistake: (step: number) => `Move ${step + 1} lost the table`,
    previous: "Previous move",
    next: "Next move",
    slider: "Move",
    playOn: "Play on from here in Zen",
    close: "Close",
  },
} as const;
