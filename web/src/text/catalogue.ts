// Every word that the player reads.
import type {
  ClockView,
  Errand,
  Excuse,
  Grade,
  Lack,
  Mark,
  MedalGoal,
  Mode,
  Unfinished,
  Verdict,
  Waters,
} from "#generated/protocol.ts";
import { counted, minutes, number } from "./figures.ts";

const SUITS: Record<string, string> = { B: "Bamboo", C: "Characters", D: "Dots" };
const FACES: Record<string, string> = {
  EW: "East Wind",
  SW: "South Wind",
  WW: "West Wind",
  NW: "North Wind",
  RD: "Red Dragon",
  GD: "Green Dragon",
  WD: "White Dragon",
  S1: "Season: Spring",
  S2: "Season: Summer",
  S3: "Season: Autumn",
  S4: "Season: Winter",
  F1: "Flower: Plum",
  F2: "Flower: Orchid",
  F3: "Flower: Bamboo",
  F4: "Flower: Chrysanthemum",
};
const SIGNS: Record<string, string> = { a: "round", b: "square", c: "triangle", d: "diamond" };
const ORDINALS = ["", "first", "second", "third"];

function faceName(face: string): string {
  return FACES[face] ?? `${face.charAt(1)} ${SUITS[face.charAt(0)]}`;
}

/** A timed table counts down, and shows 0:00 only when the time is up. */
function clock(elapsedMs: number, { limit_ms }: ClockView): string {
  return minutes(limit_ms === null ? elapsedMs : Math.max(0, limit_ms - elapsedMs) + 999);
}

const modes = {
  timed: "Classic Table",
  stopwatch: "Classic Table",
  zen: "Zen Waterway",
} satisfies Record<Mode, string>;

export const text = {
  title: "Four Rivers",
  subtitle: "Mahjong",
  motto: "Every deal can be won.",
  home: "Home",
  back: "Back",
  cancel: "Cancel",
  dismiss: "Dismiss",
  licences: "Licences",
  loading: "Launching the boat…",
  modes,
  clock,

  menu: {
    resume: "Continue",
    classic: "144 tiles against the clock",
    zen: "No clock, endless tools",
  },
  unfinished({ mode, tiles_left, clock: time }: Unfinished): string {
    const shown = clock(time.elapsed_ms, time);
    const when = { timed: `, ${shown} to go`, stopwatch: `, ${shown} played`, zen: "" }[mode];
    return `${counted(tiles_left, "tile")} left${when}`;
  },

  briefing: {
    clock: "Clock",
    clockChoice: (limitMs: number | null) => (limitMs ? `${minutes(limitMs)} limit` : "Stopwatch"),
    goal(mode: Mode, tiles: number, limitMs: number | null): string {
      if (limitMs) return `Clear all ${tiles} tiles within ${minutes(limitMs)}.`;
      if (mode === "zen") return "No clock and no defeat. Use the tools as often as you like.";
      return `Clear all ${tiles} tiles as fast as you can. There is no limit, and there are no medals.`;
    },
    medal({ medal, before_ms, combo }: MedalGoal): string {
      const extra = ["", "", ", no shuffle", `, a combo of ${combo}, no tools`][medal];
      return `Under ${minutes(before_ms)}${extra}`;
    },
    grade: "Deal",
    grades: {
      gentle: ["Gentle", "Built to forgive mistakes."],
      fair: ["Fair", "Careless play usually gets through."],
      standard: ["Standard", "It can be won, but careless play often jams."],
      hard: ["Hard", "It can be won, but only by looking ahead."],
    } satisfies Record<Grade, [string, string]>,
    layout: "Waters",
    waters: {
      open: ["Open", "The classic table, with nothing in the way."],
      rocks: ["Rocks", "Rocks block paths and never move."],
      falls: ["Falls", "Tiles drop into the gaps that you make."],
      locks: ["Locks", "Clear every key of a sign to open its stone tiles."],
      ice: ["Ice", "Clear a tile beside the ice to melt it."],
    } satisfies Record<Waters, [string, string]>,
    rack: "Your rack",
    start: "Deal the tiles",
    startAnew: "Deal a new table",
    giveUp: "Give up this game?",
    giveUpDetail: (game: string) => `A new deal replaces the game in progress: ${game}.`,
    resumeDetour: "Continue a linked or reviewed game",
  },

  table: (width: number, height: number) => `River table, ${width} by ${height}`,
  blocks: { rock: "Rock", ice: "Ice" },
  tile(face: string | null, mark: Mark, sign: string, row: number, column: number): string {
    const marks = { ice: "frozen", lock: `${SIGNS[sign]} lock`, key: `${SIGNS[sign]} key` };
    const state = mark === "" || mark === "rock" ? "" : `, ${marks[mark]}`;
    return `${face ? faceName(face) : "Hidden tile"}${state}, row ${row + 1}, column ${column + 1}`;
  },

  hud: {
    timer: "Time",
    openPairs: "Open pairs",
    score: "Score",
    combo: (streak: number) => `Combo ${streak}`,
    medals: "Medals",
    medalCount: (count: number) => counted(count, "Dragon Medal"),
    sense: "River sense",
    verdicts: {
      winnable: "Winnable",
      lost: "Will jam",
      unknown: "Unsure",
    } satisfies Record<Verdict, string>,
    pause: "Pause",
  },

  tools: {
    hint: "Compass",
    shuffle: "Shuffle",
    undo: "Reed",
    firecracker: "Firecracker",
    rewind: "Rewind",
  },
  toolUses: {
    hint: "Shows a pair that keeps the table winnable.",
    shuffle: "Deals the remaining tiles again, so that they can be cleared.",
    undo: "Takes back your last match.",
    firecracker: "Removes any two matching tiles, path or no path.",
    rewind: "Goes back to the last position that can be won, for one Reed.",
  },
  toolCount: (left: number | null) => (left === null ? "unlimited" : `${left} left`),

  notices: {
    blocked: (blockers: number) =>
      `No open path. Even the best way is blocked in ${counted(blockers, "place")}.`,
    frozen: "Frozen. Clear a tile beside it to melt the ice.",
    locked: "Locked. Clear every key of its sign to open it.",
    falls: "Falls: tiles drop into the gaps that you make.",
    starting: "Launching the boat… Your taps are kept.",
    armed: "Choose two matching tiles to blast.",
    unsure: "The Compass is unsure. This is its best pair.",
    rewound: (moves: number) => `Back ${counted(moves, "move")}. This table can be won.`,
    shuffled: "Shuffled. This table can be won.",
    excuses: {
      none_left: "You have none of those left.",
      no_pair: "There is no pair for it. Nothing was spent.",
      no_match_made: "There is no match to take back.",
      same_table: "A shuffle would change nothing. Nothing was spent.",
      not_lost: "This table can still be won. Nothing was spent.",
      never_winnable: "That cannot save this table. Nothing was spent.",
    } satisfies Record<Excuse, string>,
  },
  errands: {
    deal: "Dealing…",
    shuffle: "Shuffling…",
    hint: "The Compass is searching…",
    rewind: "Looking back upstream…",
    review: "Studying the game…",
  } satisfies Record<Errand, string>,
  steps: (steps: number) => counted(steps, "step"),

  prompts: {
    willJam: ["This table will jam", "It cannot be won now. No Compass was spent."],
    stalemate: ["Stalemate", "No open pair is left."],
    jammed: ["The river is blocked", "No open pair is left, and no shuffle."],
    expired: ["Time is up", "The river rose before the table was clear."],
    freeShuffle: "Free shuffle",
    undo: "Undo",
  },
  retry: { open: "Retry", same: "Same deal", fresh: "New deal", ask: "Start again with" },

  pause: {
    title: "Paused",
    resume: "Resume",
    lightKin: "Light up tiles of the chosen kind",
    riverSense: "River sense: show whether the table can be won",
    kept: "Your game is kept when you leave.",
  },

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
    total: "Final Score",
    perfect: "All three medals. A master's passage.",
    lacked(goal: MedalGoal, lacks: Lack[]): string {
      const needs = {
        time: `finish under ${minutes(goal.before_ms)}`,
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

  howToPlay: {
    title: "How to play",
    goal: "Clear the table two tiles at a time. Choose a tile, then its twin. They go if a path of at most two turns joins them through open water.",
    straight: "A straight line, or side by side",
    oneTurn: "One turn",
    twoTurns: "Two turns",
    outerRiver: "Round the outside",
    blocked: "Never through a tile",
    wildcards: "Any two Seasons match. So do any two Flowers.",
    scoring:
      "Paths with one turn or none score extra. Match again within three seconds to build a combo.",
    tools: "Tools",
  },

  badLink: ["This link holds no deal", "A seed is a whole number from 0 to 4,294,967,295."],
  troubles: {
    engine: ["The game has stopped", "Your game is saved. Reload to go on with it.", "Reload"],
    other_tab: [
      "The game went on in another tab",
      "That tab has the newer save, so this one did not write over it.",
      "Continue here",
    ],
    newer_save: [
      "This save is from a newer version",
      "It has been left as it is. Update the game to go on with it.",
      "Reload",
    ],
  },
  warnings: {
    not_saving: "This browser is not storing the game. You can play on, but it will not be saved.",
    save_damaged:
      "The last save was damaged, and has been set aside. If the one before it was good, that is loaded.",
  },
} as const;
