import type { Command, Reply } from "#generated/protocol.ts";
import { Mailbox } from "./mailbox.ts";
import { Wire } from "./wire.ts";
import type { Letter, WorkerMessage } from "./worker.ts";

// A blocked WebAssembly load hangs instead of failing.
const WATCHDOG_MS = 60_000;
// A worker that is ended from outside says nothing. Looks are counted, as a sleeping device makes none.
const [LOOK_MS, MOST_SILENT_LOOKS] = [5000, 4];
// How long a tap waits for its answer before the page draws it by look-up.
const PATIENCE_MS = 12;
// Where so many waits in a row were in vain, the page waits only at one tap in so many.
const MOST_MISSES = 3;
const TAPS_TO_A_NEW_TRY = 20;

export const SILENT = "The engine does not answer.";

interface Listener {
  /** `command` is the one being answered, if any. */
  reply(reply: Reply, command: Command | undefined): void;
  progress(share: number): void;
  failure(cause: string): void;
  /** Send any command, if long work is awaited: its answer shows that the worker lives. */
  probe(): void;
}

/** The Python engine in its worker. Commands queue until it is up, and are answered in order. */
export class Engine {
  readonly unanswered: Command[] = [];
  #worker: Worker | undefined;
  // Only a page that its server has isolated may share memory.
  readonly #mailbox = crossOriginIsolated ? new Mailbox() : null;
  readonly #wire = new Wire();
  readonly #listener: Listener;
  #heard = 0;
  #misses = 0;
  #silentLooks = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  start(): void {
    const listener = this.#listener;
    const watch = () =>
      setTimeout(() => listener.failure("The engine did not start."), WATCHDOG_MS);
    let watchdog = watch();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (error) => listener.failure(error.message ?? "The engine did not load.");
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      clearTimeout(watchdog);
      if ("fetched" in data) {
        // A slow line is no failure while bytes still come.
        watchdog = watch();
        listener.progress(data.fetched);
      } else if ("failure" in data) listener.failure(data.failure);
      else if (data.number > this.#heard) this.#hear(data.letter);
    };
    if (this.#mailbox) worker.postMessage(this.#mailbox.memory);
    this.#worker = worker;
    setInterval(() => this.#look(), LOOK_MS);
  }

  #look(): void {
    if (this.#heard === 0) return;
    if (this.unanswered.length === 0) this.#listener.probe();
    else if (++this.#silentLooks === MOST_SILENT_LOOKS) this.#listener.failure(SILENT);
  }

  send(command: Command): void {
    this.unanswered.push(command);
    this.#worker?.postMessage(JSON.stringify(command));
  }

  /** Hear the answer to the tap just sent, if nothing is ahead of it and it comes at once. */
  awaitTap(): void {
    if (!this.#mailbox || this.unanswered.length !== 1) return;
    const waits = this.#misses < MOST_MISSES || this.#misses % TAPS_TO_A_NEW_TRY === 0;
    const letter = waits && this.#mailbox.take(this.#heard + 1, PATIENCE_MS);
    this.#misses = letter ? 0 : this.#misses + 1;
    if (letter) this.#hear(letter);
  }

  #hear(letter: string): void {
    this.#heard++;
    this.#silentLooks = 0;
    try {
      const { reply, answer }: Letter = JSON.parse(letter);
      const game = reply.view?.game;
      if (game) game.board = this.#wire.whole(game.board);
      this.#listener.reply(reply, answer ? this.unanswered.shift() : undefined);
    } catch (error) {
      this.#listener.failure(String(error));
    }
  }
}
