import type { Command, Reply } from "#generated/protocol.ts";
import type { Progress } from "./python/downloads.ts";
import { lastStart } from "./python/last-start.ts";
import { Wire } from "./wire.ts";
import type { ReplyMessage, WorkerMessage } from "./worker.ts";

// A blocked WebAssembly load hangs instead of failing, so the start has a time limit.
const START_TIMEOUT_MS = 60_000;
// A worker that the browser kills raises no event, so a heartbeat checks that it still answers.
// It counts beats and not time, so that a device that wakes from sleep reports no failure.
const HEARTBEAT_MS = 5000;
const MOST_MISSED_BEATS = 4;
const FEW_CORES = 2;
const FRAME_TIMEOUT_MS = 50;

/** Why the engine has stopped: one of the known causes, or an error's own text. */
export type Failure = { cause?: "silent" | "not_started" | "not_loaded"; error?: string };

interface Listener {
  /** `command` is the one being answered, if any. */
  reply(reply: Reply, command: Command | undefined): void;
  progress(progress: Progress): void;
  failure(failure: Failure): void;
  /** If long work is awaited, send any command: its answer shows that the worker is alive. */
  probe(): void;
}

/** The Python engine in its worker. Commands queue until it is up, and are answered in order. */
export class Engine {
  readonly unanswered: Command[] = [];
  #worker: Worker | undefined;
  readonly #unposted: string[] = [];
  readonly #wire = new Wire();
  readonly #listener: Listener;
  #hasReplied = false;
  #missedBeats = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Start the worker, unless that has been done. */
  start(): void {
    if (this.#worker) return;
    const watch = () => setTimeout(() => this.#fail({ cause: "not_started" }), START_TIMEOUT_MS);
    let watchdog = watch();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
      name: lastStart.get() ?? "",
    });
    worker.onerror = ({ message }) =>
      this.#fail(message ? { error: message } : { cause: "not_loaded" });
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      clearTimeout(watchdog);
      if ("fetched" in data) {
        // A slow connection is no failure while bytes still come.
        if (!this.#hasReplied) watchdog = watch();
        this.#listener.progress(data.fetched);
      } else if ("failure" in data) this.#fail({ error: data.failure });
      else this.#receive(data);
    };
    this.#worker = worker;
    setInterval(() => this.#heartbeat(), HEARTBEAT_MS);
  }

  send(command: Command): void {
    this.#queue(command);
    this.#post();
  }

  /** For a command whose effect the page draws ahead: with few cores, that frame goes first. */
  sendAfterFrame(command: Command): void {
    this.#queue(command);
    if (navigator.hardwareConcurrency > FEW_CORES) this.#post();
    else {
      requestAnimationFrame(() => setTimeout(() => this.#post()));
      // A window that is out of sight draws no frame.
      setTimeout(() => this.#post(), FRAME_TIMEOUT_MS);
    }
  }

  #queue(command: Command): void {
    this.unanswered.push(command);
    this.#unposted.push(JSON.stringify(command));
  }

  #post(): void {
    for (const text of this.#unposted.splice(0)) this.#worker?.postMessage(text);
  }

  #heartbeat(): void {
    if (!this.#hasReplied) return;
    if (this.unanswered.length === 0) this.#listener.probe();
    else if (++this.#missedBeats === MOST_MISSED_BEATS) this.#listener.failure({ cause: "silent" });
  }

  #fail(failure: Failure): void {
    if (!this.#hasReplied) lastStart.set("failed");
    this.#listener.failure(failure);
  }

  #receive(message: ReplyMessage): void {
    if (!this.#hasReplied) lastStart.set("worked");
    this.#hasReplied = true;
    this.#missedBeats = 0;
    try {
      const reply: Reply = JSON.parse(message.reply);
      const game = reply.view?.game;
      if (game) game.board = this.#wire.whole(game.board);
      this.#listener.reply(reply, message.isAnswer ? this.unanswered.shift() : undefined);
    } catch (error) {
      this.#listener.failure({ error: String(error) });
    }
  }
}
