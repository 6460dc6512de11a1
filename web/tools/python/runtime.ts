// The Python runtime that the page ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { installed, PACKAGE } from "../places.ts";

const source = (name: string) => readFileSync(join(import.meta.dirname, name), "utf8");

/**
 * The engine, and the part of the standard library that it needs, as uncompressed zips. They are
 * two so that an update seldom has to fetch the library.
 */
export async function pythonZips(): Promise<Record<"library" | "engine", Uint8Array>> {
  const pyodide = await loadPyodide({
    // A fixed hash seed makes the same sources give the same bytes.
    // Tracebacks keep their lines, and lose only the columns.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    fsInit: async (files, { sitePackages }) =>
      files.writeFile(`${sitePackages}/sitecustomize.py`, source("sitecustomize.py")),
  });
  pyodide.FS.mkdirTree("/sources/four_rivers");
  pyodide.mountNodeFS("/sources/four_rivers", PACKAGE);
  pyodide.runPython(source("pack.py"));
  try {
    pyodide.runPython('pack("/sources", "/library.zip", "/engine.zip")');
  } catch (error) {
    // Node would print the line that threw, which is all of Pyodide, above Python's traceback.
    throw new Error(String(error));
  }
  return {
    library: pyodide.FS.readFile("/library.zip"),
    engine: pyodide.FS.readFile("/engine.zip"),
  };
}

const read = (name: string) => readFileSync(installed(`pyodide/${name}`));

/**
 * At each start Pyodide's script wraps 260 functions, and compiles a module for each, though those
 * of one signature are alike. Compiling each once takes a twentieth off a returning player's wait.
 */
function withSharedWrappers(glue: string): string {
  const compiles = "new WebAssembly.Module(bytes);var instance=";
  const parts = glue.split(compiles);
  if (parts.length !== 2) throw new Error(`Pyodide's script no longer has one "${compiles}".`);
  return parts.join(`convertJsFunctionToWasm[sig]??=${compiles}`);
}

/** Pyodide's own files, by the name that they are shipped under. */
export function runtimeFiles() {
  return {
    // Some hosts, such as Debian's nginx, have no type for .mjs, and a module needs one.
    // Browsers keep it for good under this name, so a change to the patch needs another.
    "glue.js": Buffer.from(withSharedWrappers(read("pyodide.asm.mjs").toString())),
    "pyodide.asm.wasm": read("pyodide.asm.wasm"),
  };
}

/** Pyodide's lock file with no packages in it, since the game loads none. */
export function lockFile(): string {
  const { info } = JSON.parse(read("pyodide-lock.json").toString());
  return JSON.stringify({ info, packages: {} });
}
