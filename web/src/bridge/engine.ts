import type { Command, Reply } from "#generated/protocol.ts";
import type { WorkerMessage } from "./worker.ts";

// A blocked WebAssembly load hangs instead of failing.
const WATCHDOG_MS = 60_000;

interface Listener {
  /** `command` is the one being answered, if any. */
  reply(reply: Reply, command: Command | undefined): void;
  failure(cause: string): void;
}

/** The Python engine in its worker. Commands queue until it is up, and are answered in order. */
export class Engine {
  readonly unanswered: Command[] = [];
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

  constructor(listener: Listener) {
    const watchdog = setTimeout(() => listener.failure("The engine did not start."), WATCHDOG_MS);
    this.#worker.onerror = (error) => listener.failure(error.message ?? "The engine did not load.");
    this.#worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      clearTimeout(watchdog);
      if ("failure" in data) listener.failure(data.failure);
      else
        listener.reply(JSON.parse(data.reply), data.answer ? this.unanswered.shift() : undefined);
    };
  }

  send(command: Command): void {
    this.unanswered.push(command);
    this.#worker.postMessage(JSON.stringify(command));
  }
}
