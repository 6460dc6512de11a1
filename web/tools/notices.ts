// The licences of everything that the page ships.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { installed, WEB } from "./places.ts";

const LICENCE_FILES = {
  "Yuji Syuku (font)": "@fontsource/yuji-syuku/LICENSE",
  "LXGW WenKai TC (font)": "@fontsource/lxgw-wenkai-tc/LICENSE",
  "LXGW WenKai (font)": "@fontsource/lxgw-wenkai/LICENSE",
  "Gowun Batang (font)": "@fontsource/gowun-batang/LICENSE",
  "El Messiri (font)": "@fontsource/el-messiri/LICENSE",
  "Alegreya (font)": "@fontsource/alegreya/LICENSE",
  "Alegreya Sans (font)": "@fontsource/alegreya-sans/LICENSE",
  Svelte: "svelte/LICENSE.md",
  "icu-minify": "icu-minify/LICENSE",
  idb: "idb/LICENSE",
  uqr: "uqr/LICENSE",
  Workbox: "workbox-core/LICENSE",
};

// Pyodide's package carries no licence file, neither its own nor those of what is linked into it.
const PYODIDE = `Pyodide ${version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, and that of its hiwire library at
https://github.com/hoodmane/hiwire. Python's standard library is shipped here compiled, and without
the modules that the game does not import. Its glue.js and pyodide.asm.wasm are changed, under the same
licence: they neither export nor link what only extension modules would use. The changes are made by
web/tools/python/pyodide-files.ts in the game's source. Pyodide contains all that follows.
`;
// Each of these begins with its own heading. Look through the wasm again when Pyodide is upgraded.
const INSIDE_PYODIDE = globSync("licences/*/*.txt", { cwd: WEB }).sort();

const read = (file: string) => readFileSync(file, "utf8");
const headed = (name: string, text: string) => `===== ${name} =====\n\n${text}`;

export function notices(): string {
  return [
    headed("Four Rivers Mahjong", read(join(WEB, "../LICENSE"))),
    ...Object.entries(LICENCE_FILES).map(([name, file]) => headed(name, read(installed(file)))),
    headed("Pyodide", PYODIDE),
    ...INSIDE_PYODIDE.map((file) => read(join(WEB, file))),
  ].join("\n\n");
}
