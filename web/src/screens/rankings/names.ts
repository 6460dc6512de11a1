import { MODES, type ModeEntry } from "#generated/protocol.ts";
import { formatMessage, hasMessage, t } from "../../locales/index.ts";
import type { Entry } from "../../sync/server.ts";

export const RANKED_MODES = MODES.filter(({ ranking }) => ranking);

/** None for a stage's ranking, which is named by the stage's id. */
export function modeOfRanking(name: string): ModeEntry | undefined {
  return RANKED_MODES.find(({ ranking, dated }) =>
    dated ? name.startsWith(`${ranking}-`) : name === ranking,
  );
}

/** The title of a ranking that the server calls `classic`, `daily-<day>` or `<river>-<number>`. */
export function rankingName(ranking: string): string {
  const [mode, parts] = [modeOfRanking(ranking), ranking.split("-")];
  const number = Number(parts.at(-1));
  const place = { code: `river.${parts[0]}.place`, values: { number } };
  // A later version's server may have rankings that this page has no name for.
  if (!mode) return hasMessage(place.code) ? formatMessage(place) : "";
  const name = formatMessage({ code: `mode.${mode.id}.name` });
  return mode.dated ? t("game.name_with_day", { mode: name, day: number }) : name;
}

export function playerName({ name, own }: Entry): string {
  if (own) return name ? t("rankings.own_name", { name }) : t("rankings.you");
  return name ?? t("rankings.anonymous");
}
