// Every word that the player reads, but for warnings, and those of sound and sync.
import type { GameView, Unfinished } from "#generated/protocol.ts";
import { afterwards } from "./afterwards.ts";
import { artifacts } from "./artifacts.ts";
import { briefing } from "./briefing.ts";
import { counted, date } from "./figures.ts";
import { howToPlay } from "./how-to-play.ts";
import { clock, coins, courses, spare } from "./names.ts";
import { play } from "./play.ts";
import { lacquers, sheets, styles } from "./sheets.ts";
import { rivers, tales } from "./story.ts";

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
  fetched: (share: number) => (share < 1 ? `${Math.floor(share * 100)}% fetched` : "Casting off"),
  close: "Close",
  courses,
  clock,
  coins,
  artifacts,
  lacquers,
  rivers,
  styles,
  tales,
  briefing,
  howToPlay,
  ...play,
  ...afterwards,
  ...sheets,

  menu: {
    resume: "Continue",
    backTo: "Back to",
    campaign: (cleared: number, next?: string) =>
      cleared === 0 ? "208 stages on four rivers" : next ? `Next: ${next}` : "Every river flows",
    classic: "Against the clock",
    torrent: "Outrun the flood",
    zen: "No clock",
    sync: "Sync",
    rankings: "Rankings",
    rivals: "Choose a game",
    rivalsDetail: "Two devices went on apart",
    daily: (run: number, cleared: boolean) =>
      run > 0 ? `${counted(run, "day")}${cleared ? " running" : ", today to go"}` : "Today's deal",
  },
  gameName: ({ course, stage, day }: Pick<GameView, "course" | "stage" | "day">) =>
    stage?.name ?? (day === null ? courses[course] : `${courses.daily}, ${date(day)}`),
  unfinished({ mode, lost, tiles_left, moves_left, clock: time }: Unfinished): string {
    const left = `${counted(tiles_left, "tile")} left`;
    if (lost) return `Lost, with ${left}`;
    if (moves_left !== null) return `${left}, ${spare(Math.max(0, moves_left))}`;
    if (time.limit_ms !== null) return `${left}, ${clock(time.elapsed_ms, time)} to go`;
    return mode === "stopwatch" ? `${left}, ${clock(time.elapsed_ms, time)} played` : left;
  },

  badLink: ["This link holds no deal", "Its seed, grade or layout is not one that the game knows."],
  noSuchTable: ["There is no such table", "That address names no stage or day of this game."],
} as const;
