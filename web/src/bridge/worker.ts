// Runs the Python engine. Between commands it lets the engine think, a few milliseconds at a time.
import type { Progress } from "./python/downloads.ts";
import type { Outcome } from "./python/last-start.ts";
import { type Python, startPython } from "./python/start.ts";

/** A `Reply` as JSON. It answers the oldest open command, or comes of the engine's own thinking. */
export type ReplyMessage = { reply: string; isAnswer: boolean };
export type WorkerMessage = ReplyMessage | { fetched: Progress } | { failure: string };

const SLICE_MS = 3;
// Taps made during the start follow the first answer, and the first steps of thought are slow.
const FIRST_REST_MS = 100;

const post = (message: WorkerMessage) => self.postMessage(message);
const fail = (error: unknown) => post({ failure: String(error) });

// The page names the worker after how the last start went.
const started = startPython(self.name as Outcome | "", (fetched) => post({ fetched }));
started.catch(fail);

// Thinking resumes by a message to this worker itself. That lets the page's commands in between
// the slices, and is not throttled as a timer is.
const wake = new MessageChannel();
let thinking = false;
let hasAnswered = false;

function think(python: Python): void {
  const until = performance.now() + SLICE_MS;
  do {
    const reply = python.think();
    thinking = reply !== undefined;
    if (reply) post({ reply, isAnswer: false });
  } while (thinking && performance.now() < until);
  if (thinking) wake.port2.postMessage(null);
}

function startThinking(): void {
  if (!thinking) wake.port2.postMessage(null);
  thinking = true;
}

function answer(python: Python, command: string): void {
  post({ reply: python.handle(command), isAnswer: true });
  if (hasAnswered) startThinking();
  else setTimeout(startThinking, FIRST_REST_MS);
  hasAnswered = true;
}

wake.port1.onmessage = () => started.then(think).catch(fail);
self.onmessage = ({ data }: MessageEvent<string>) =>
  started.then((python) => answer(python, data)).catch(fail);
