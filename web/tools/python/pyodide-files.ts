// Pyodide's own files, without what they have only for loading extension modules. The game loads
// none, and would link thousands of functions for them at every start.
import { readFileSync } from "node:fs";
import { installed } from "../places.ts";
import { keepingExports } from "./wasm-exports.ts";

const read = (name: string) => readFileSync(installed(`pyodide/${name}`));

// The script declares a variable for each export, and then assigns them all.
const BINDINGS = /var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}/;
const CHANGES: [before: string, after: string][] = [
  // These two give each export an address for other modules to call.
  ["updateGOT(origExports);", ""],
  ["updateTableMap(0,wasmTable.length)", ""],
  // Nothing in Python calls OpenGL, and each of its 274 functions would need a wrapper compiled.
  ["if(entry.value==-1){", 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){'],
];

function replacedOnce(script: string, [before, after]: [string, string]): string {
  const parts = script.split(before);
  if (parts.length !== 2) throw new Error(`Pyodide's script no longer has one "${before}".`);
  return parts.join(after);
}

/** By the name that they are shipped under. An export stays if either of the scripts names it. */
export function pyodideFiles() {
  const script = CHANGES.reduce(replacedOnce, read("pyodide.asm.mjs").toString());
  const [bindings, variables, assignments] = script.match(BINDINGS) ?? [];
  if (!(bindings && variables && assignments)) {
    throw new Error(`Pyodide's script no longer has ${BINDINGS}.`);
  }
  const words = new Set(`${script.replace(bindings, "")} ${read("pyodide.mjs")}`.match(/\w+/g));
  // A script's name for a C function has one more underscore.
  const isUsed = (name: string) => words.has(name) || words.has(`_${name}`);
  const used = assignments.split(";").filter((assignment) => {
    const [, name = ""] = assignment.match(/wasmExports\["(\w+)"\]/) ?? [];
    // The table of functions goes by another name.
    return isUsed(name) || assignment.includes("=wasmTable=");
  });
  const named = new Set(used.join().match(/\w+/g));
  const declared = variables.split(",").filter((variable) => named.has(variable));
  const fewer = `var ${declared};function assignWasmExports(wasmExports){${used.join(";")}}`;
  return {
    // Some hosts, such as Debian's nginx, have no type for .mjs, and a module needs one.
    "glue.js": Buffer.from(replacedOnce(script, [bindings, fewer])),
    "pyodide.asm.wasm": keepingExports(
      read("pyodide.asm.wasm"),
      (name) => isUsed(name) || named.has(name),
    ),
  };
}

/** Pyodide's lock file with no packages in it, since the game loads none. */
export function lockFile(): string {
  const { info } = JSON.parse(read("pyodide-lock.json").toString());
  return JSON.stringify({ info, packages: {} });
}
