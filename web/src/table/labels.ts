import type { Cell, Mark } from "#generated/protocol.ts";
import { t } from "../locales/index.ts";
import { faceName } from "../locales/names.ts";

/** What a screen reader calls a tile. `face` is null while it lies face down. */
export function tileLabel(face: string | null, mark: Mark, sign: string, place: Cell): string {
  return t(`tile.${mark === "" || mark === "rock" ? "plain" : mark}`, {
    face: face ? faceName(face) : t("tile.hidden"),
    sign,
    row: place[0] + 1,
    column: place[1] + 1,
  });
}
