// Writes generated/: the files that the bundler needs and that are not kept in the repository.
import { hash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";
import { glyphModule } from "./glyphs.ts";
import { buildLanguages } from "./languages/build.ts";
import { notices } from "./notices.ts";
import { OnUse } from "./on-use.ts";
import { GENERATED, PACKAGE, WEB } from "./places.ts";
import { lockFile, pyodideFiles } from "./python/pyodide-files.ts";
import { pythonZips } from "./python/zips.ts";

function write(name: string, content: string | Uint8Array): void {
  const file = join(GENERATED, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

rmSync(join(GENERATED, "public"), { recursive: true, force: true });
write("glyphs.ts", glyphModule());
const onUse = new OnUse(write);
write("languages.json", JSON.stringify(await buildLanguages(onUse)));
const puzzles = onUse.add("puzzles", "txt", readFileSync(join(PACKAGE, "puzzles/puzzles.txt")));
write("puzzles.ts", `export const PUZZLES_URL = ${JSON.stringify(puzzles)};\n`);
onUse.writeKeeper();
const openapi = readFileSync(join(WEB, "openapi.json"), "utf8");
write("http.ts", astToString(await openapiTS(openapi, { defaultNonNullable: false })));
const [{ library, engine }, runtime] = [await pythonZips(), pyodideFiles()];
write("library.zip", library);
write("engine.zip", engine);
const sizes = [library, engine, runtime["pyodide.asm.wasm"]].map(({ length }) => length);
write(
  "sizes.ts",
  `export const ENGINE_FILES = ${sizes.length};\nexport const ENGINE_BYTES = ${sizes.join(" + ")};\n`,
);
// Browsers keep these files for good, so their folder's name changes with them.
const folder = `pyodide-${hash("sha256", Buffer.concat(Object.values(runtime))).slice(0, 8)}`;
write(
  "pyodide.ts",
  `export const FOLDER = "${folder}";\nexport const LOCK_FILE = ${JSON.stringify(lockFile())};\n`,
);
write("public/licences.txt", notices());
for (const [name, content] of Object.entries(runtime)) {
  write(`public/assets/${folder}/${name}`, content);
}
// The icons and previews, which scripts/pictures takes.
cpSync(join(WEB, "pictures"), join(GENERATED, "public"), { recursive: true });
