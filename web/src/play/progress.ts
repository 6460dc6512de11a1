// How far a game has got, for the HUD, reviews and the lists of unfinished games.
import type { ClockView, ReviewView, Unfinished } from "#generated/protocol.ts";
import { t } from "../locales/index.ts";

/** What a clock shows. One with a limit counts down, and reaches 0:00 only when the time is up. */
export function shownMs(elapsedMs: number, { limit_ms }: ClockView): number {
  return limit_ms === null ? elapsedMs : Math.max(0, limit_ms - elapsedMs) + 999;
}

/** Such as "48 tiles left, 2:10 to go". */
export function progressOf({
  mode,
  lost,
  tiles_left: tiles,
  moves_left,
  clock,
}: Unfinished): string {
  if (lost) return t("game.progress.lost", { tiles });
  if (moves_left !== null)
    return t("game.progress.moves", { tiles, moves: Math.max(0, moves_left) });
  const ms = shownMs(clock.elapsed_ms, clock);
  if (clock.limit_ms !== null) return t("game.progress.time_left", { tiles, ms });
  if (mode === "stopwatch") return t("game.progress.time_played", { tiles, ms });
  return t("game.progress.tiles", { tiles });
}

/** Such as "Move 3 of 12". */
export function stepName({ step, last_step: moves }: ReviewView): string {
  return step < moves ? t("review.step", { move: step + 1, moves }) : t("review.last_step");
}
