import type { GameView, PairView, RackButton, Signal } from "#generated/protocol.ts";
import { app } from "../bridge/app.svelte.ts";
import { PlayClock } from "./clock.svelte.ts";

interface Guess {
  selected: number | null;
  cleared: PairView | null;
  /** False once a tap has done something that only the engine can tell. */
  sure: boolean;
}

/**
 * The player's taps on one game. A tap is shown in its own frame: from the engine's answer if
 * that comes in time, or else by looking it up in the view's open pairs until the answer comes.
 */
export class TableInput {
  guess = $state.raw<Guess | null>(null);
  readonly clock = new PlayClock(() => this.signal("tick"));
  readonly #game: string;
  readonly #overtaken = app.overtaken;

  constructor(game: GameView) {
    this.#game = game.id;
    this.clock.set(game.clock.elapsed_ms);
  }

  /** Returns the pair that the tap is known to clear, if the engine has yet to say so. */
  tap(game: GameView, tile: number): PairView | null {
    const before = this.guess ?? {
      selected: game.selected,
      cleared: null,
      sure: app.pending.length === 0,
    };
    const onlyTaps = app.pending.every((command) => command.do === "tap");
    app.send({ do: "tap", tile, ...this.#moment() });
    if (app.pending.length === 0) return null;

    const { selected } = before;
    this.guess = { ...before, sure: false };
    if (!before.sure || !onlyTaps || game.armed) return null;
    if (selected === null) {
      const choosable = game.board.tiles.some(({ id, held }) => id === tile && !held);
      if (choosable) this.guess = { ...before, selected: tile };
      return null;
    }
    const pair = game.pairs.find(({ tiles }) => [selected, tile].every((id) => tiles.includes(id)));
    if (!pair || selected === tile) return null;
    this.guess = { selected: null, cleared: pair, sure: false };
    return pair;
  }

  use(tool: RackButton): void {
    app.send({ do: "use", tool, ...this.#moment() });
  }

  signal(signal: Signal["do"]): void {
    // Another device's copy of the game has the same id, and a clock of its own.
    if (app.overtaken === this.#overtaken) app.send({ do: signal, ...this.#moment() });
  }

  /** Call after each reply. */
  settle(): void {
    if (app.pending.length === 0) this.guess = null;
  }

  #moment(): { game: string; ms: number } {
    return { game: this.#game, ms: this.clock.now() };
  }
}
