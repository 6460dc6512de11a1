// The words round a game in play.
import type {
  Asking,
  BuyBackOffer,
  Cost,
  Forfeit,
  GameView,
  Mark,
  Task,
  ToolRefusal,
  Verdict,
} from "#generated/protocol.ts";
import { counted } from "./figures.ts";
import { coins, faceName, SIGNS, spare, tools } from "./names.ts";

const FORFEITS = {
  ranking: "the ranking",
  best: "a best time",
  pay: "the coins for a win",
} satisfies Record<Forfeit, string>;
const lists = new Intl.ListFormat("en-GB");

/** Such as "a Reed and 1 medal". It is empty where nothing is paid. */
function paid({ coins: price, spends, moves, medals, forfeits }: Cost): string {
  const parts = [
    price && coins(price),
    spends && `a ${tools[spends]}`,
    moves && counted(moves, "move"),
    medals && counted(medals, "medal"),
    forfeits && FORFEITS[forfeits],
  ];
  return lists.format(parts.filter((part) => typeof part === "string"));
}

export const play = {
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
    atLongest: "A race ends at ten minutes. Matches add no more time.",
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
    } satisfies Record<ToolRefusal, string>,
  },
  tasks: {
    deal: "Dealing…",
    table: "Dealing…",
    shuffle: "Shuffling…",
    buy_back: "Shuffling…",
    hint: "The Compass is searching…",
    rewind: "Looking back upstream…",
    review: "Studying the game…",
  } satisfies Record<Task, string>,
  steps: (steps: number) => counted(steps, "step"),

  prompts: {
    willJam: ["This table will jam", "No pair can win it now. No Compass was spent."],
    stalemate: ["Stalemate", "No open pair is left."],
    jammed: ["The river is blocked", "No open pair is left, and no shuffle."],
    expired: ["Time is up", "The river rose before the table was clear."],
    exhausted: ["No moves left", "The last spare move is gone."],
    freeShuffle: "Free shuffle",
    playOn: "Play on",
    playOnTerms: "A free shuffle comes when it jams",
    free: "Free",
    endsGame: "Ends this game",
    undo: "Undo",
    buyBack: "Buy back",
    buyBackTerms({ price, seconds, moves }: BuyBackOffer, game: GameView): string {
      const gains = [
        game.board.tiles.length && "a shuffle",
        seconds && `${seconds} s more`,
        moves && spare(moves),
      ];
      const limits = [
        game.medals !== null && "One medal at most.",
        game.repeat_forfeits && `${play.retry.forfeits[game.repeat_forfeits]}.`,
      ];
      const gain = lists.format(gains.filter((part) => typeof part === "string"));
      return [`${coins(price)} for ${gain}.`, ...limits].filter(Boolean).join(" ");
    },
    relax: "Relaxed clock",
    relaxTerms: "Start again with no limit, for one medal",
    purse: (balance: number) => `You have ${coins(balance)}.`,
  },
  cost: (cost: Cost) => paid(cost) && `Costs ${paid(cost)}`,
  asking({ tool, confirmation, cost }: Asking): [title: string, words: string, yes: string] {
    const name = tools[tool];
    if (confirmation === "buy") {
      const title = tool === "rewind" ? "Buy a Reed, and rewind?" : `Buy a ${name}?`;
      return [title, `It costs ${paid(cost)}.`, `Pay ${coins(cost.coins)}`];
    }
    if (confirmation === "medal")
      return [
        `That costs ${cost.medals > 1 ? "two medals" : "a medal"}`,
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
    ask: "End this game, and start again with",
    askFixed: "End this game, and start again? This table has one deal.",
    forfeits: {
      ranking: "Not ranked",
      best: "Sets no best time",
      pay: "Pays no coins",
    } satisfies Record<Forfeit, string>,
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
      ["Put it down, or say no", "Escape"],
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
    numerals: "Numerals in the tiles' corners",
    lightKin: "Light up tiles of the chosen kind",
    riverSense: "River sense in Zen: show whether the table can be won",
    relaxed: "Relaxed clock: stages have no limit, and give one medal",
  },

  pause: {
    title: "Paused",
    resume: "Resume",
    kept: "Your game is kept when you leave.",
  },
} as const;
