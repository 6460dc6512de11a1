import type { Command, Reply } from "#generated/protocol.ts";
import { Mailbox } from "./mailbox.ts";
import type { Letter, WorkerMessage } from "./worker.ts";

// A blocked WebAssembly load hangs instead of failing.
const WATCHDOG_MS = 60_000;
// How long a tap waits for its answer before the page draws it by look-up.
const PATIENCE_MS = 12;
// A device whose engine is too slow so many taps running stops waiting, until one is quick again.
const MOST_SLOW_TAPS = 3;

interface Listener {
  /** `command` is the one being answered, if any. */
  reply(reply: Reply, command: Command | undefined): void;
  failure(cause: string): void;
}

/** The Python engine in its worker. Commands queue until it is up, and are answered in order. */
export class Engine {
  readonly unanswered: Command[] = [];
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // Only a page that its server has isolated may share memory.
  readonly #mailbox = crossOriginIsolated ? new Mailbox() : null;
  readonly #listener: Listener;
  #heard = 0;
  #slowTaps = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
    const watchdog = setTimeout(() => listener.failure("The engine did not start."), WATCHDOG_MS);
    this.#worker.onerror = (error) => listener.failure(error.message ?? "The engine did not load.");
    this.#worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      clearTimeout(watchdog);
      if ("failure" in data) listener.failure(data.failure);
      else if (data.number > this.#heard) this.#hear(data.letter);
    };
    if (this.#mailbox) this.#worker.postMessage(this.#mailbox.memory);
  }

  send(command: Command): void {
    this.unanswered.push(command);
    this.#worker.postMessage(JSON.stringify(command));
  }

  /** Hear the answer to the tap just sent, if nothing is ahead of it and it comes at once. */
  awaitTap(): void {
    if (this.#slowTaps >= MOST_SLOW_TAPS || this.unanswered.length !== 1) return;
    const letter = this.#mailbox?.take(this.#heard + 1, PATIENCE_MS);
    if (letter) this.#hear(letter);
  }

  #hear(letter: string): void {
    const { reply, tookMs }: Letter = JSON.parse(letter);
    this.#heard++;
    const command = tookMs === null ? undefined : this.unanswered.shift();
    if (command?.do === "tap")
      this.#slowTaps = Number(tookMs) > PATIENCE_MS ? this.#slowTaps + 1 : 0;
    this.#listener.reply(reply, command);
  }
}
