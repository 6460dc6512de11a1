// Cuts the few characters that the art needs out of their fonts, as outlines. A drawing is shown
// as an image, and an image cannot use the page's fonts.
import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { installed } from "./places.ts";

const SUBSETS = {
  brush: {
    file: "yuji-syuku/files/yuji-syuku-japanese-400-normal.woff2",
    characters: "一二三四五伍六七八九萬東南西北中發春夏秋冬梅蘭竹菊川",
  },
  plain: {
    file: "lxgw-wenkai-tc/files/lxgw-wenkai-tc-chinese-traditional-700-normal.woff2",
    characters: "一二三四五六七八九萬東南西北中發春夏秋冬梅蘭竹菊",
  },
  index: {
    file: "alegreya-sans/files/alegreya-sans-latin-800-normal.woff2",
    characters: "123456789ESWN",
  },
};
const EM = 1000;

/** A character's outline, y pointing down, with the middle of its ink at the origin. */
function outline(font: Font, character: string): { path: string; width: number; height: number } {
  const [glyph] = font.layout(character, ["lnum"]).glyphs;
  if (!glyph?.id) throw new Error(`${font.fullName} has no ${character}`);
  const { minX, minY, maxX, maxY } = glyph.bbox;
  const scale = EM / font.unitsPerEm;
  const path = glyph.path
    .translate(-(minX + maxX) / 2, -(minY + maxY) / 2)
    .scale(scale, -scale)
    .toSVG()
    .replace(/-?\d+\.\d+/g, (number) => String(Math.round(Number(number))));
  return {
    path,
    width: Math.round((maxX - minX) * scale),
    height: Math.round((maxY - minY) * scale),
  };
}

/** The source of a module that exports each subset. */
export function glyphModule(): string {
  const exports = Object.entries(SUBSETS).map(([name, { file, characters }]) => {
    const font = create(readFileSync(installed(`@fontsource/${file}`))) as Font;
    const outlines = [...characters].map((character) => [character, outline(font, character)]);
    return `export const ${name} = ${JSON.stringify(Object.fromEntries(outlines))};\n`;
  });
  return exports.join("");
}
