// Starts Python in the worker: from a snapshot of its memory after the engine's imports, if an
// earlier start has kept one, and otherwise by importing.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import engineZip from "#generated/engine.zip?url";
import libraryZip from "#generated/library.zip?url";
import { FOLDER, LOCK_FILE } from "#generated/pyodide.ts";
import { keepCached, readCached } from "../storage/start-cache.ts";
import { download, type Progress, watchDownloads } from "./downloads.ts";
import type { Outcome } from "./last-start.ts";

export interface Python {
  handle(command: string): string;
  think(): string | undefined;
}

type Glue = { default: NonNullable<PyodideConfig["createPyodideModule"]> };

const RUNTIME = new URL(`${FOLDER}/`, self.location.href).href;
const GLUE = `${RUNTIME}glue.js`;
const ENGINE_PATH = "/engine.zip";
// The imports make no garbage, and what they make stays for good: the collector need not walk it.
const IMPORT_ENGINE = `
import gc, sys
gc.disable()
sys.path.insert(0, "${ENGINE_PATH}")
import four_rivers.app.worker
gc.freeze()
gc.enable()
`;
// The worker's address holds a hash of its code, which names the hashes of all that it loads.
const BUILD = self.location.href;
// Storing the snapshot waits until the first taps have been answered.
const KEEP_AFTER_MS = 1000;

/** After a start that failed, neither the snapshot nor the HTTP cache is trusted. */
export async function startPython(
  lastStart: Outcome | "",
  report: (progress: Progress) => void,
): Promise<Python> {
  const afresh = lastStart === "failed";
  // An import cannot be told to pass over the cache, but it finds what a fetch has left there.
  if (afresh) await (await globalThis.fetch(GLUE, { cache: "reload" })).arrayBuffer();
  const glue = import(/* @vite-ignore */ GLUE);
  // A first visit has none, and would wait for the database to be made.
  const snapshot = lastStart === "worked" && (await readCached<Blob>("snapshot", BUILD));
  if (snapshot) {
    // Its files have been fetched before, and counting them would take time.
    report({ share: 1, bytes: null });
    try {
      return exportsOf(await restore(glue, snapshot));
    } catch {
      // Snapshots are a private API of Pyodide. A plain start replaces one that does not work.
    }
  }
  watchDownloads(report, afresh);
  const pyodide = await load(glue, { _makeSnapshot: true });
  pyodide.runPython(IMPORT_ENGINE);
  const memory = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  setTimeout(() => keepCached("snapshot", BUILD, new Blob([trimmed(memory)])), KEEP_AFTER_MS);
  return exportsOf(pyodide);
}

/** Without the zeros at its end, which are a quarter of it. A new memory has them already. */
function trimmed({ buffer }: Uint8Array<ArrayBuffer>): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(buffer);
  return words.subarray(0, words.findLastIndex(Boolean) + 1);
}

/** Pyodide sets itself up for a blank of the snapshot's size, while the real bytes are read. */
function restore(glue: Promise<Glue>, snapshot: Blob): Promise<PyodideAPI> {
  const read = snapshot.arrayBuffer();
  return load(glue, {
    _loadSnapshot: new Uint8Array(snapshot.size),
    async createPyodideModule(settings) {
      const [module, bytes] = await Promise.all([(await glue).default(settings), read]);
      const { API } = module;
      API.restoreSnapshot = API.restoreSnapshot.bind(API, new Uint8Array(bytes));
      return module;
    },
  });
}

async function load(glue: Promise<Glue>, options: PyodideConfig): Promise<PyodideAPI> {
  const [pyodide, engine] = await Promise.all([
    loadPyodide({
      indexURL: RUNTIME,
      stdLibURL: libraryZip,
      lockFileContents: LOCK_FILE,
      createPyodideModule: async (settings) => (await glue).default(settings),
      ...options,
    }),
    download(engineZip).then((response) => response.arrayBuffer()),
  ]);
  // The stages are read from it later, after a snapshot too.
  pyodide.FS.writeFile(ENGINE_PATH, new Uint8Array(engine));
  return pyodide;
}

function exportsOf(pyodide: PyodideAPI): Python {
  const { handle, think } = pyodide.pyimport("four_rivers.app.worker");
  return { handle, think };
}
