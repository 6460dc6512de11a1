// What a screen reader is told of things that are only drawn.
import type { Event, GameView } from "#generated/protocol.ts";
import { t } from "../locales/index.ts";
import { faceName } from "../table/labels.ts";

/** `game` is the view from before the event. */
export function spoken(event: Event, game: GameView, calm: boolean): string | null {
  if (event.event === "undone" || event.event === "redone") return t(`spoken.${event.event}`);
  if (event.event !== "matched" && event.event !== "blasted") return null;
  const tile = game.board.tiles.find(({ id }) => id === event.pair.tiles[0]);
  const face = faceName(tile?.face ?? "");
  if (calm) return t("spoken.cleared", { face });
  return t(`spoken.${event.event}`, { face, points: event.points });
}
