// What a screen reader is told of things that are only drawn.
import type { Event, GameView } from "#generated/protocol.ts";
import { text } from "../text/catalogue.ts";

/** `game` is the view that the event came upon. */
export function spoken(event: Event, game: GameView): string | null {
  if (event.event === "undone" || event.event === "redone") return text.spoken[event.event];
  if (event.event !== "matched" && event.event !== "blasted") return null;
  const tile = game.board.tiles.find(({ id }) => id === event.pair.tiles[0]);
  return text.spoken.cleared(event.event, tile?.face ?? "", event.points);
}
