// Runs the Python engine. Between commands it lets the engine think, a few milliseconds at a time.
import { loadPyodide, version } from "pyodide";
import type { Reply } from "#generated/protocol.ts";
import pythonZip from "#generated/python.zip?url";
import { countFetches } from "./fetches.ts";
import { Mailbox } from "./mailbox.ts";

/** `answer` is false for a reply that the engine's own thinking brought. */
export type Letter = { answer: boolean; reply: Reply };
/** Letters are numbered from 1, and sent as JSON. */
export type WorkerMessage =
  { number: number; letter: string } | { fetched: number } | { failure: string };

interface Python {
  handle(command: string): string;
  think(): string | undefined;
}

const SLICE_MS = 3;

const post = (message: WorkerMessage) => self.postMessage(message);
const fail = (error: unknown) => post({ failure: String(error) });

async function startPython(): Promise<Python> {
  const stopCounting = countFetches((fetched) => post({ fetched }));
  const pyodide = await loadPyodide({
    indexURL: new URL(`pyodide-${version}/`, self.location.href).href,
    stdLibURL: pythonZip,
  });
  stopCounting();
  const { handle, think } = pyodide.pyimport("four_rivers.app.worker");
  return { handle, think };
}

const started = startPython();

// A message to ourselves queues behind the page's commands, and is not slowed as timers are.
const wake = new MessageChannel();
let thinking = false;
let letters = 0;
let mailbox: Mailbox | undefined;

function write(reply: string, answer: boolean): void {
  const letter = `{"answer":${answer},"reply":${reply}}`;
  letters++;
  // Only answers: the page knows that none can come while it reads one.
  if (answer) mailbox?.put(letters, letter);
  post({ number: letters, letter });
}

function think(python: Python): void {
  const until = performance.now() + SLICE_MS;
  do {
    const reply = python.think();
    thinking = reply !== undefined;
    if (reply) write(reply, false);
  } while (thinking && performance.now() < until);
  if (thinking) wake.port2.postMessage(null);
}

function answer(python: Python, command: string): void {
  write(python.handle(command), true);
  if (!thinking) wake.port2.postMessage(null);
  thinking = true;
}

wake.port1.onmessage = () => started.then(think).catch(fail);
self.onmessage = ({ data }: MessageEvent<string | SharedArrayBuffer>) => {
  if (typeof data === "string") started.then((python) => answer(python, data)).catch(fail);
  else mailbox = new Mailbox(data);
};
