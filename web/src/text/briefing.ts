// The words of the briefing before a game.
import type {
  Briefing,
  Calendar,
  Course,
  Grade,
  MedalGoal,
  Obstacle,
  Tip,
} from "#generated/protocol.ts";
import { counted, minutes, number } from "./figures.ts";
import { sizeName, spare } from "./names.ts";

export const briefing = {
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
      "Each match holds the flood back for 3 seconds, up to ten minutes in all. Tables follow one another, larger each time. There are no tools.",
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
    quads: "When all four of a kind can go, take them together. Unless tiles fall, it is safe.",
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
  sizeName,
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
    tries({ first_try, keeps_run }: Calendar, run: number): string {
      if (first_try) return "Your first attempt is the one that counts.";
      if (!keeps_run) return "Another attempt is for practice.";
      return run
        ? "Another attempt is not ranked, but a clear still keeps your run of days."
        : "Another attempt is not ranked, but a clear still starts a run of days.";
    },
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
  backToLost: "Back to the table",
  resumeDetour: "Continue a linked or reviewed game",
} as const;
