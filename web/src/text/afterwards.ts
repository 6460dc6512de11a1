// The words of the Navigator's Log and the review.
import type { Best, Forfeited, Lack, MedalGoal, Reward } from "#generated/protocol.ts";
import { counted, minutes, number } from "./figures.ts";
import { faceName, spare } from "./names.ts";
import { styles } from "./sheets.ts";
import { rivers } from "./story.ts";

const ORDINALS = ["", "first", "second", "third"];

function placed({ among, place }: Best): string {
  if (among === "stage") return "Your best score on this stage.";
  if (among === "classic_ranking") return "Your best score for the Classic ranking.";
  if (among === "races")
    return place === 1 ? "Your best race yet." : `Number ${place} of your best races.`;
  return place === 1
    ? "Your best time without tools."
    : `Number ${place} of your best times without tools.`;
}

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
    bonusForfeited: "forfeited",
    flood: (pairs: number, atLongest: boolean) =>
      `${atLongest ? "The ten minutes ended" : "The flood came"} after ${counted(pairs, "pair")}`,
    forfeited({ prize, why }: Forfeited): string {
      const lost = { ranking: "Not ranked", best: "No best time", pay: "No coins" };
      const causes = {
        repeated: "this deal was played before",
        reviewed: "this was practice from a review",
        bought: "coins were spent",
        tools: "a tool was used",
      };
      return `${lost[prize]}, as ${causes[why]}.`;
    },
    total: "Final Score",
    unrated: { lesson: "A lesson learnt.", relaxed: "A relaxed clear earns one medal." },
    found: "Found in the vault",
    news({ style, river_opened, run_of_days }: Reward, best: Best | null): string[] {
      const news = [
        style && `The set is complete: the ${styles[style]} tiles are yours.`,
        river_opened && `${rivers[river_opened].name} is open.`,
        best && placed(best),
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
      match: (face: string) => `You matched the ${faceName(face)} pair.`,
      firecracker: (face: string) => `You blasted the ${faceName(face)} pair.`,
      shuffle: () => "You shuffled this table.",
      table: () => "The table was clear, and the next one came.",
    },
    end: "The table as the game left it.",
    mistake: (proven: boolean) =>
      proven ? "This lost the table:" : "This may have lost the table:",
    better: "This would have kept it:",
    pair: (tiles: string[]) => `${tiles.join(", with ")}.`,
    toMistake: (step: number) => `Move ${step + 1} lost the table`,
    previous: "Previous move",
    next: "Next move",
    slider: "Move",
    playOn: "Play on from here in Zen",
    playOnCost: "For practice: pays no coins",
    rewind: "Go back to here",
    rewindCost: "A win then pays no coins",
    close: "Close",
  },
} as const;
