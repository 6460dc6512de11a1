import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { expect, onTestFinished, test } from "vitest";
import { installed } from "../../tools/places.ts";
import { lockFile, pyodideFiles } from "../../tools/python/pyodide-files.ts";
import { keepingExports } from "../../tools/python/wasm-exports.ts";

const WASM = readFileSync(installed("pyodide/pyodide.asm.wasm"));
const exportsOf = (wasm: Buffer) =>
  WebAssembly.Module.exports(new WebAssembly.Module(new Uint8Array(wasm))).map(({ name }) => name);

test("a module that keeps every export is unchanged", () => {
  expect(keepingExports(WASM, () => true).equals(WASM)).toBe(true);
});

test("a module keeps just the exports that are asked for", () => {
  const wanted = ["free", "malloc", "memory"];
  const kept = keepingExports(WASM, (name) => wanted.includes(name));
  expect(exportsOf(kept).sort()).toEqual(wanted);
});

test("with a tenth of its exports, Python still answers and reports its errors", async () => {
  const files = pyodideFiles();
  expect(exportsOf(files["pyodide.asm.wasm"]).length).toBeLessThan(exportsOf(WASM).length / 10);
  const folder = mkdtempSync(join(tmpdir(), "pyodide-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "pyodide.asm.mjs"), files["glue.js"]);
  writeFileSync(join(folder, "pyodide.asm.wasm"), files["pyodide.asm.wasm"]);
  const python = await loadPyodide({
    indexURL: folder,
    stdLibURL: installed("pyodide/python_stdlib.zip"),
    lockFileContents: lockFile(),
  });
  expect(python.runPython("lambda text: text[::-1]")("长江 é")).toBe("é 江长");
  expect(() => python.runPython("1 / 0")).toThrow("ZeroDivisionError");
  expect(() => python.runPython("(deeper := lambda: deeper())()")).toThrow("RecursionError");
}, 120_000);
