import type { Event, GameView } from "#generated/protocol.ts";
import { text } from "../text/catalogue.ts";
import type { Refusal } from "./marks.ts";

/** A line to show for a moment, and what to mark on the table meanwhile. */
export interface Notice {
  words: string;
  refusal?: Refusal;
}

export function noticeOf(event: Event, game: GameView): Notice | null {
  const words = text.notices;
  switch (event.event) {
    case "blocked":
      return { words: words.blocked(event.blockers.length, event.charged), refusal: event };
    case "held": {
      const tile = game.board.tiles.find(({ id }) => id === event.tile);
      return {
        words: tile?.mark === "ice" ? words.frozen : words.locked,
        refusal: { event: "held", freers: tile?.freed_by ?? [] },
      };
    }
    case "rewound":
      return { words: words.rewound(event.moves) };
    case "shuffled":
      return { words: words.shuffled };
    case "too_dear":
      return { words: words.tooDear(event.price) };
    case "unspent":
      return { words: words.excuses[event.refusal] };
    default:
      return null;
  }
}

/** What stays said for as long as it is true. */
export function standingNotice(game: GameView): string | null {
  const { armed, hint, board, score, guide } = game;
  if (armed) return text.notices.armed;
  if (hint?.verdict === "unknown") return text.notices.unsure;
  if (game.at_longest && game.outcome === "playing") return text.notices.atLongest;
  // A full table hides the falling water behind it.
  return board.falls && score === 0 && !guide ? text.notices.falls : null;
}
