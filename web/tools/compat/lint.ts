// Fails if the built page, with its libraries, uses what an oldest supported browser lacks.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE } from "../places.ts";
import { excusedIn } from "./excused.ts";
import { tooNewInScript } from "./scripts.ts";
import { tooNewInStyles } from "./styles.ts";

const files = globSync("**/*.{js,mjs,css}", { cwd: PAGE });
if (files.length === 0) throw new Error("The page has not been built.");

for (const file of files) {
  const tooNewIn = file.endsWith(".css") ? tooNewInStyles : tooNewInScript;
  for (const [feature, browsers] of tooNewIn(readFileSync(join(PAGE, file), "utf8"))) {
    if (excusedIn(file).includes(feature)) continue;
    console.error(`${file}: ${feature} is too new for the oldest ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
