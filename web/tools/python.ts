// The Python runtime that the page ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { installed, PACKAGE } from "./places.ts";

/**
 * The engine, and the part of the standard library that it needs, as uncompressed zips. They are
 * two so that an update seldom has to fetch the library.
 */
export async function pythonZips(): Promise<Record<"library" | "engine", Uint8Array>> {
  // A fixed hash seed makes the same sources give the same bytes.
  // Tracebacks keep their lines, and lose only the columns.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.mkdirTree("/sources/four_rivers");
  pyodide.mountNodeFS("/sources/four_rivers", PACKAGE);
  pyodide.runPython(readFileSync(join(import.meta.dirname, "pack_python.py"), "utf8"));
  try {
    pyodide.runPython('pack("/sources", "/library.zip", "/engine.zip")');
  } catch (error) {
    // Node would print the line that threw, which is all of Pyodide, above Python's traceback.
    throw new Error(String(error));
  }
  return { library: pyodide.FS.readFile("/library.zip"), engine: pyodide.FS.readFile("/engine.zip") };
}

const read = (name: string) => readFileSync(installed(`pyodide/${name}`));

/** Pyodide's own files, by the name that they are shipped under. */
export function runtimeFiles() {
  return {
    // Some hosts, such as Debian's nginx, have no type for .mjs, and a module needs one.
    "pyodide.asm.js": read("pyodide.asm.mjs"),
    "pyodide.asm.wasm": read("pyodide.asm.wasm"),
  };
}

/** Pyodide's lock file with no packages in it, since the game loads none. */
export function lockFile(): string {
  const { info } = JSON.parse(read("pyodide-lock.json").toString());
  return JSON.stringify({ info, packages: {} });
}
