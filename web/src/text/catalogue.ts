// Every word that the player reads.
import type {
  Asking,
  Briefing,
  BuyBackOffer,
  ClockView,
  Course,
  Errand,
  Excuse,
  GameView,
  Grade,
  Lack,
  Mark,
  MedalGoal,
  Obstacle,
  Reward,
  Tip,
  Unfinished,
  Verdict,
} from "#generated/protocol.ts";
import { artifacts } from "./artifacts.ts";
import { counted, date, minutes, number } from "./figures.ts";
import { lacquers, sheets, styles } from "./sheets.ts";
import { rivers, tales } from "./story.ts";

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

const courses = {
  campaign: "River Campaign",
  classic: "Classic Table",
  torrent: "Torrent Race",
  zen: "Zen Waterway",
  daily: "Daily River",
} satisfies Record<Course, string>;

const tools = {
  hint: "Compass",
  shuffle: "Shuffle",
  undo: "Reed",
  firecracker: "Firecracker",
  rewind: "Rewind",
  redo: "Redo",
};

const coins = (count: number) => counted(count, "coin");
const spare = (moves: number) => counted(moves, "spare move");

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
  close: "Close",
  courses,
  clock,
  coins,
  artifacts,
  lacquers,
  rivers,
  styles,
  tales,
  ...sheets,

  menu: {
    resume: "Continue",
    campaign: (cleared: number, next?: string) =>
      cleared === 0 ? "208 stages on four rivers" : next ? `Next: ${next}` : "Every river flows",
    classic: "Against the clock",
    torrent: "Outrun the flood",
    zen: "No clock",
    daily: (run: number, cleared: boolean) =>
      run > 0 ? `${counted(run, "day")}${cleared ? " running" : ", today to go"}` : "Today's deal",
  },
  gameName: ({ course, stage, day }: Pick<GameView, "course" | "stage" | "day">) =>
    stage?.name ?? (day === null ? courses[course] : `${courses.daily}, ${date(day)}`),
  unfinished({ mode, tiles_left, moves_left, clock: time }: Unfinished): string {
    const left = `${counted(tiles_left, "tile")} left`;
    if (moves_left !== null) return `${left}, ${spare(Math.max(0, moves_left))}`;
    if (time.limit_ms !== null) return `${left}, ${clock(time.elapsed_ms, time)} to go`;
    return mode === "stopwatch" ? `${left}, ${clock(time.elapsed_ms, time)} played` : left;
  },

  briefing: {
    clock: "Clock",
    clocks: { timed: "5:00 limit", stopwatch: "Stopwatch" },
    goal({ mode, outline: { tiles }, limit_ms, spare_moves }: Briefing): string {
      const clear = `Clear all ${tiles} tiles`;
      return {
        timed: `${clear} within ${minutes(limit_ms ?? 0)}.`,
        moves: `${clear}, with ${spare(spare_moves ?? 0)} and no clock.`,
        stopwatch: `${clear} as fast as you can.`,
        lesson: "A lesson: no clock, and three medals for clearing it.",
        relaxed: `${clear} at your own pace, for one medal.`,
        torrent: `Match as many pairs as you can in ${minutes(limit_ms ?? 0)}.`,
        zen: "No clock and no defeat. Use the tools as often as you like.",
      }[mode];
    },
    notes: {
      moves: "A match is free. Each tool costs a move, and so does trying a pair that has no path.",
      torrent:
        "Each match holds the flood back for 3 seconds. Tables follow one another, larger each time. There are no tools.",
    } as Partial<Record<Briefing["mode"], string>>,
    medal({ medal, before_ms, moves_left, combo }: MedalGoal): string {
      const extra = ["", "", ", no shuffle", `${combo ? `, a combo of ${combo}` : ""}, no tools`];
      if (before_ms !== null) return `Under ${minutes(before_ms)}${extra[medal]}`;
      return moves_left ? `${spare(moves_left)} left${extra[medal]}` : "Clear the table";
    },
    landmarks: { lesson: "Lesson", puzzle: "Puzzle", vault: "Temple vault" },
    locked: (needs: string) => `Clear ${needs} to open this stage.`,
    best: (score: number) => `Best ${number(score)}`,
    tips: {
      perimeter: "Work from the edge inwards: each tile that goes there widens the outer river.",
      channels: "Cut a channel through the middle, and tiles on both its banks can meet.",
      quads: "When all four of a kind can go, take them together. That can never cost the table.",
      hubs: "Keep the crossings clear: one stray tile there shuts every path that turns on it.",
    } satisfies Record<Tip, string>,
    obstacles: {
      rocks: "Rocks",
      falls: "Falls",
      locks: "Locks",
      ice: "Ice",
    } satisfies Record<Obstacle, string>,
    outline: "The table's layout",
    size: "Size",
    sizeName: (size: string) => size.replace("x", "×"),
    falls: "Falls: tiles drop into the gaps",
    layout: "Or a stage that you have reached",
    bests: {
      classic: "Best times without tools",
      torrent: "Best races",
      daily: "Your first attempt",
    } as Partial<Record<Course, string>>,
    race: (pairs: number) => counted(pairs, "pair"),
    calendar: {
      weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
      earlier: "Earlier weeks",
      later: "Later weeks",
      marks: { kept: "cleared on its day", cleared: "cleared later", open: "", future: "to come" },
      run: (days: number) => (days ? `A run of ${counted(days, "day")}` : "Start a run of days"),
      onlyFirst: "Only a day's first attempt counts.",
      tries: (first: boolean) =>
        first ? "Your first attempt is the one that counts." : "Another attempt is for practice.",
    },
    grade: "Deal",
    grades: {
      gentle: ["Gentle", "Built to forgive mistakes."],
      fair: ["Fair", "Careless play usually gets through."],
      standard: ["Standard", "It can be won, but careless play often jams."],
      hard: ["Hard", "It can be won, but only by looking ahead."],
    } satisfies Record<Grade, [string, string]>,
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
    moves: "Spare moves",
    pairs: "Pairs",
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

  tools,
  toolUses: {
    hint: "Shows a pair that keeps the table winnable.",
    shuffle: "Deals the remaining tiles again, so that they can be cleared.",
    undo: "Takes back your last match.",
    firecracker: "Removes any two matching tiles, path or no path.",
    rewind: "Goes back to the last position that can be won, for one Reed.",
    redo: "Makes again the match that you took back.",
  },

  notices: {
    blocked: (blockers: number, charged: boolean) =>
      `No open path. ${charged ? "That cost a move." : `Even the best way is blocked in ${counted(blockers, "place")}.`}`,
    tooDear: (price: number) => `That takes ${coins(price)}, and you have too few.`,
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
      nothing_undone: "There is no match to make again.",
      same_table: "A shuffle would change nothing. Nothing was spent.",
      not_lost: "This table can still be won. Nothing was spent.",
      never_winnable: "That cannot save this table. Nothing was spent.",
    } satisfies Record<Excuse, string>,
  },
  errands: {
    deal: "Dealing…",
    table: "Dealing…",
    shuffle: "Shuffling…",
    buy_back: "Shuffling…",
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
    exhausted: ["No moves left", "The last spare move is gone."],
    freeShuffle: "Free shuffle",
    undo: "Undo",
    buyBack: "Buy back",
    buyBackTerms: ({ price, seconds, moves }: BuyBackOffer) =>
      `${coins(price)}: a shuffle${seconds ? `, ${seconds} s more` : ""}${moves ? `, ${moves} moves more` : ""}`,
    relax: "Relaxed clock",
    relaxTerms: "No limit, one medal",
    purse: (balance: number) => `You have ${coins(balance)}.`,
  },
  asking({ tool, doubt, price }: Asking): [title: string, words: string, yes: string] {
    const name = tools[tool];
    if (doubt === "buy")
      return [`Buy a ${name}?`, "The game will not be ranked.", `Pay ${coins(price)}`];
    if (doubt === "medal")
      return [
        "That costs a medal",
        "The third medal needs no tools, and the second no shuffle. You will not be asked again.",
        `Use the ${name}`,
      ];
    return ["No spare move is left", "Using a tool now loses the stage.", `Use the ${name}`];
  },
  notNow: "Not now",
  retry: {
    open: "Retry",
    same: "Same deal",
    fresh: "New deal",
    again: "Start again",
    ask: "Start again with",
    askFixed: "This table has one deal.",
  },
  share: {
    open: "Share",
    title: "Share",
    link: "This link opens the same deal in Zen.",
    copy: "Copy the link",
    copied: "Copied",
    record: "Save the game's record",
  },
  fit: "Fit the table",
  fullScreen: "Full screen",
  tiles: "Tiles",
  spoken: {
    cleared: (how: "matched" | "blasted", face: string, points: number) =>
      `${faceName(face)} ${how}, ${points} points.`,
    hinted: (tiles: string[]) => `The Compass shows ${tiles.join(", and ")}.`,
    undone: "Taken back.",
    redone: "Made again.",
    counter: ({ pairs, board }: GameView) =>
      `${counted(pairs.length, "open pair")}, ${counted(board.tiles.length, "tile")} left.`,
  },
  keys: {
    title: "Keyboard",
    list: [
      ["Move between tiles", "Arrows, Home, End"],
      ["Choose a tile", "Enter or Space"],
      ["Next tile of the same kind", "K"],
      ["Compass", "H"],
      ["Shuffle", "S"],
      ["Reed", "U"],
      ["Firecracker", "F"],
      ["Rewind", "R"],
      ["Redo, in Zen", "Y"],
      ["Say the open pairs and tiles left", "O"],
      ["Pause", "P"],
      ["This sheet", "?"],
    ],
  },
  switches: {
    letterKeys: "Letter keys are shortcuts",
    lightKin: "Light up tiles of the chosen kind",
    riverSense: "River sense in Zen: show whether the table can be won",
    relaxed: "Relaxed clock: stages have no limit, and give one medal",
  },

  pause: {
    title: "Paused",
    resume: "Resume",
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
    perfect: "All three medals. A master's passage.",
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

  badLink: ["This link holds no deal", "Its seed, grade or layout is not one that the game knows."],
  noSuchTable: ["There is no such table", "That address names no stage or day of this game."],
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
