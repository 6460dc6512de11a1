// The Python code that the page ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { PACKAGE } from "../places.ts";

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
