// The licences of everything that the page ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { installed, WEB } from "./places.ts";

const LICENCE_FILES = {
  "Yuji Syuku (font)": "@fontsource/yuji-syuku/LICENSE",
  "LXGW WenKai TC (font)": "@fontsource/lxgw-wenkai-tc/LICENSE",
  "Alegreya (font)": "@fontsource/alegreya/LICENSE",
  "Alegreya Sans (font)": "@fontsource/alegreya-sans/LICENSE",
  Svelte: "svelte/LICENSE.md",
  "icu-minify": "icu-minify/LICENSE",
  idb: "idb/LICENSE",
  uqr: "uqr/LICENSE",
  Workbox: "workbox-core/LICENSE",
};

// Pyodide's package carries no licence file.
const PYODIDE = `Pyodide ${version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. Its standard library is shipped here compiled,
and without the modules that the game does not import.

It contains CPython, copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the
PSF License Version 2: https://docs.python.org/3/license.html
`;

export function notices(): string {
  const texts = [
    ["Four Rivers Mahjong", readFileSync(join(WEB, "../LICENSE"), "utf8")],
    ["Pyodide and Python", PYODIDE],
    ...Object.entries(LICENCE_FILES).map(([name, file]) => [
      name,
      readFileSync(installed(file), "utf8"),
    ]),
  ];
  return texts.map(([name, text]) => `===== ${name} =====\n\n${text}`).join("\n\n");
}
