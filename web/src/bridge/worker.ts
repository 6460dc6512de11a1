// Runs the Python engine. Between commands it lets the engine think, a few milliseconds at a time.
import { loadPyodide, version } from "pyodide";
import pythonZip from "#generated/python.zip?url";

/** `reply` is JSON. `answer` is false for one that the engine's own thinking brought. */
export type WorkerMessage = { reply: string; answer: boolean } | { failure: string };

interface Python {
  handle(command: string): string;
  think(): string | undefined;
}

const SLICE_MS = 3;

const post = (message: WorkerMessage) => self.postMessage(message);
const fail = (error: unknown) => post({ failure: String(error) });

async function startPython(): Promise<Python> {
  const pyodide = await loadPyodide({
    indexURL: new URL(`pyodide-${version}/`, self.location.href).href,
    stdLibURL: pythonZip,
  });
  const { handle, think } = pyodide.pyimport("four_rivers.app.worker");
  return { handle, think };
}

const started = startPython();

// A message to ourselves queues behind the page's commands, and is not slowed as timers are.
const wake = new MessageChannel();
let thinking = false;

function think(python: Python): void {
  const until = performance.now() + SLICE_MS;
  do {
    const reply = python.think();
    thinking = reply !== undefined;
    if (reply) post({ reply, answer: false });
  } while (thinking && performance.now() < until);
  if (thinking) wake.port2.postMessage(null);
}

function answer(python: Python, command: string): void {
  post({ reply: python.handle(command), answer: true });
  if (!thinking) wake.port2.postMessage(null);
  thinking = true;
}

wake.port1.onmessage = () => started.then(think).catch(fail);
self.onmessage = ({ data }: MessageEvent<string>) =>
  started.then((python) => answer(python, data)).catch(fail);
