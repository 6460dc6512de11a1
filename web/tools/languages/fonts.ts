// The fonts that a language needs beside the Latin ones, which every page has.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Catalogue } from "../messages.ts";
import { GENERATED, installed } from "../places.ts";

export interface Font {
  family: string;
  weight: string;
  unicodeRange?: string;
  content: Uint8Array;
}

/** For headings, by script. Running text in these scripts is left to the device's fonts. */
const HEADINGS: Record<string, string> = {
  Hans: "lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff2",
  Hant: "lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff2",
  Jpan: "yuji-syuku/files/yuji-syuku-japanese-400-normal.woff2",
  Kore: "gowun-batang/files/gowun-batang-korean-700-normal.woff2",
  Arab: "el-messiri/files/el-messiri-arabic-700-normal.woff2",
};
/** The parts of Alegreya for other letters, by script or by language. */
const ALEGREYA: Record<string, string> = { Cyrl: "cyrillic", vi: "vietnamese" };
const ON_HOME = /^(home\.|today\.title|players\.numbered|mode\.\w+\.name)/;
const IN_HEADINGS = /(name|title)$|\.(heading|group)\.|^(lacquer|garden|style)\.|^log\.cleared$/;
// Any other message that is as short in English may be a heading, unless it is one of these.
const [LONGEST_HEADING, NEVER] = [32, /^(face|picture|tile|keys|refusal|hud)\./];
// The font sets these in a corner, as on the mainland, so they are left to the device's.
const CENTRED_IN_TAIWAN = /[，。、：；！？]/g;
// Opening a Chinese font takes seconds, so what was cut from it is kept for the next build.
const KEPT = join(GENERATED, "fonts");

const read = (file: string) => readFileSync(installed(`@fontsource/${file}`));
const lettersOf = (text: string) => [...new Set(text.match(/[^\p{ASCII}]/gu))].sort().join("");
const rangeOf = (letters: string) =>
  [...letters].map((letter) => `U+${letter.codePointAt(0)?.toString(16)}`).join();

async function cut(file: string, letters: string): Promise<Uint8Array> {
  const font = read(file);
  const kept = join(KEPT, createHash("sha256").update(font).update(letters).digest("hex"));
  if (!existsSync(kept)) {
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(`${kept}.part`, await subsetFont(font, letters, { targetFormat: "woff2" }));
    renameSync(`${kept}.part`, kept);
  }
  return readFileSync(kept);
}

/** The names of the months and the weekdays, which stand in headings too. */
function dates(tag: string): string {
  const format = new Intl.DateTimeFormat(tag, { weekday: "long", month: "long", day: "numeric" });
  return Array.from({ length: 24 }, (_, n) => format.format(Date.UTC(2027, 0, 1 + 15 * n))).join(
    "",
  );
}

/** A browser tries the last of a family first. So Home's few letters come without all the rest. */
async function headings(file: string, tag: string, own: Catalogue, english: Catalogue) {
  const textOf = (wanted: (key: string) => boolean) =>
    Object.keys(english)
      .filter(wanted)
      .map((key) => own[key] ?? "")
      .join("")
      .replace(tag === "zh-Hant" ? CENTRED_IN_TAIWAN : "", "");
  const isShort = (key: string) =>
    (english[key] ?? "").length <= LONGEST_HEADING && !NEVER.test(key);
  const home = lettersOf(textOf((key) => ON_HOME.test(key)));
  const all = lettersOf(dates(tag) + textOf((key) => IN_HEADINGS.test(key) || isShort(key)));
  const face = { family: "Headings", weight: "700" };
  // Arabic letters join, so a word must come from one font.
  if (/\p{Script=Arabic}/u.test(all)) return [{ ...face, content: await cut(file, all + home) }];
  const rest = [...all].filter((letter) => !home.includes(letter)).join("");
  return [
    { ...face, content: await cut(file, rest) },
    { ...face, content: await cut(file, home), unicodeRange: rangeOf(home) },
  ];
}

async function alegreya(part: string, own: Catalogue): Promise<Font[]> {
  const unicodeRange = JSON.parse(String(read("alegreya/unicode.json")))[part];
  const sans = (weight: string): Font => ({
    family: "Alegreya Sans",
    weight,
    unicodeRange,
    content: read(`alegreya-sans/files/alegreya-sans-${part}-${weight}-normal.woff2`),
  });
  const letters = lettersOf(Object.values(own).join(""));
  const file = `alegreya/files/alegreya-${part}-700-normal.woff2`;
  const content = await cut(file, letters + letters.toUpperCase());
  return [sans("500"), sans("700"), { family: "Alegreya", weight: "700", unicodeRange, content }];
}

export function fontsFor(tag: string, own: Catalogue, english: Catalogue): Promise<Font[]> {
  const { script = "", language } = new Intl.Locale(tag).maximize();
  const [file, part] = [HEADINGS[script], ALEGREYA[script] ?? ALEGREYA[language]];
  if (file) return headings(file, tag, own, english);
  return part ? alegreya(part, own) : Promise.resolve([]);
}
