// The Python runtime that the page ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { installed, PACKAGE } from "./places.ts";

/** The engine and the part of the standard library that it needs, as one uncompressed zip. */
export async function pythonZip(): Promise<Uint8Array> {
  // A fixed hash seed makes the same sources give the same bytes.
  // Tracebacks keep their lines, and lose only the columns.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.mkdirTree("/sources/four_rivers");
  pyodide.mountNodeFS("/sources/four_rivers", PACKAGE);
  pyodide.runPython(readFileSync(join(import.meta.dirname, "pack_python.py"), "utf8"));
  try {
    pyodide.runPython('pack("/sources", "/python.zip")');
  } catch (error) {
    // Node would print the line that threw, which is all of Pyodide, above Python's traceback.
    throw new Error(String(error));
  }
  return pyodide.FS.readFile("/python.zip");
}

/** Pyodide's own files, by name. Its lock file lists no packages, since the game loads none. */
export function runtimeFiles() {
  const read = (name: string) => readFileSync(installed(`pyodide/${name}`));
  const { info } = JSON.parse(read("pyodide-lock.json").toString());
  return {
    "pyodide.asm.mjs": read("pyodide.asm.mjs"),
    "pyodide.asm.wasm": read("pyodide.asm.wasm"),
    "pyodide-lock.json": JSON.stringify({ info, packages: {} }),
  };
}
