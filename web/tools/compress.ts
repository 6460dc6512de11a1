// Leaves Brotli and gzip copies beside the page's files. Browsers take Brotli only over HTTPS or
// from their own machine.
import { readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { PAGE } from "./places.ts";

// Quality 11 would add half a minute to every build.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

async function compress(file: string): Promise<void> {
  const content = await readFile(file);
  await Promise.all([
    promisify(brotliCompress)(content, BROTLI).then((packed) => writeFile(`${file}.br`, packed)),
    promisify(gzip)(content).then((packed) => writeFile(`${file}.gz`, packed)),
  ]);
}

const assets = join(PAGE, "assets");
const names = readdirSync(assets, { recursive: true, encoding: "utf8" });
const compressible = names.filter((name) => /\.(css|m?js|svg|wasm|zip)$/.test(name));
await Promise.all(compressible.map((name) => compress(join(assets, name))));
