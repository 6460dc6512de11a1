// Writes generated/: the files that the bundler needs and that are not kept in the repository.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";
import { version } from "pyodide";
import { glyphModule } from "./glyphs.ts";
import { notices } from "./notices.ts";
import { GENERATED, WEB } from "./places.ts";
import { pythonZip, runtimeFiles } from "./python.ts";

function write(name: string, content: string | Uint8Array): void {
  const file = join(GENERATED, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

rmSync(join(GENERATED, "public"), { recursive: true, force: true });
write("glyphs.ts", glyphModule());
const openapi = readFileSync(join(WEB, "openapi.json"), "utf8");
write("http.ts", astToString(await openapiTS(openapi, { defaultNonNullable: false })));
const [library, runtime] = [await pythonZip(), runtimeFiles()];
const engineBytes = library.length + runtime["pyodide.asm.wasm"].length;
write("python.zip", library);
write("sizes.ts", `export const ENGINE_BYTES = ${engineBytes};\n`);
write("public/licences.txt", notices());
for (const [name, content] of Object.entries(runtime)) {
  write(`public/assets/pyodide-${version}/${name}`, content);
}
// The icons and previews, which scripts/pictures takes.
cpSync(join(WEB, "pictures"), join(GENERATED, "public"), { recursive: true });
