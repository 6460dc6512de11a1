// Starts Python in the worker: from a snapshot if there is one, and otherwise by importing.
import { loadPyodide, version } from "pyodide";
import engineZip from "#generated/engine.zip?url";
import libraryZip from "#generated/library.zip?url";
import { LOCK_FILE } from "#generated/pyodide-lock.ts";
import { download } from "./downloads.ts";
import { keepSnapshot, readSnapshot } from "./snapshot.ts";

export interface Python {
  handle(command: string): string;
  think(): string | undefined;
  /** Store the snapshot that this start has made, if it made one. Call it once it has worked. */
  keep(): void;
}

const RUNTIME = new URL(`pyodide-${version}/`, self.location.href).href;
const GLUE = `${RUNTIME}pyodide.asm.js`;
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
// The worker's address holds a hash of its code, which names the hashes of both zips.
const BUILD = self.location.href;

/** With `afresh`, neither the snapshot nor the HTTP cache is trusted. */
export async function startPython(afresh: boolean): Promise<Python> {
  // Under the development server the worker's address has no hash.
  const snapshot = afresh || import.meta.env.DEV ? undefined : readSnapshot(BUILD);
  const engine = download(engineZip).then((response) => response.arrayBuffer());
  // An import cannot be told to pass over the cache, but it finds what a fetch has left there.
  if (afresh) await (await globalThis.fetch(GLUE, { cache: "reload" })).arrayBuffer();
  const glue = import(/* @vite-ignore */ GLUE);

  // Snapshots are a private API of Pyodide, whose version is pinned.
  const memory = await snapshot;
  const pyodide = await loadPyodide({
    indexURL: RUNTIME,
    stdLibURL: libraryZip,
    lockFileContents: LOCK_FILE,
    createPyodideModule: async (settings) => (await glue).default(settings),
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
  pyodide.FS.writeFile(ENGINE_PATH, new Uint8Array(await engine));
  if (!memory) pyodide.runPython(IMPORT_ENGINE);
  let made = memory ? undefined : (pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>);

  const { handle, think } = pyodide.pyimport("four_rivers.app.worker");
  const keep = () => {
    if (made) void keepSnapshot(BUILD, made);
    made = undefined;
  };
  return { handle, think, keep };
}
