import { formatMessage, t } from "../../locales/index.ts";
import type { Entry } from "../../sync/server.ts";

/** The title of a ranking that the server calls `classic`, `daily-<day>` or `<river>-<number>`. */
export function rankingName(ranking: string): string {
  const [name, part] = ranking.split("-");
  const mode = formatMessage({ code: `mode.${name}.name` });
  if (part === undefined) return mode;
  if (name === "daily") return t("game.name_with_day", { mode, day: Number(part) });
  return formatMessage({ code: `river.${name}.place`, values: { number: Number(part) } });
}

export function playerName({ name, own }: Entry): string {
  if (own) return name ? t("rankings.own_name", { name }) : t("rankings.you");
  return name ?? t("rankings.anonymous");
}
