// What a tool or a buy-back costs, in words.
import type { BuyBackButton, Cost } from "#generated/protocol.ts";
import { list, sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";

/** Such as "a Reed and 1 medal". It is empty where nothing is paid. */
export function costItems({ coins, spends, moves, medals, forfeits }: Cost): string {
  return list([
    coins && t("common.coins", { coins }),
    spends && t("cost.tool", { tool: spends }),
    moves && t("cost.moves", { moves }),
    medals && t("cost.medals", { medals }),
    forfeits && t(`cost.forfeit.${forfeits}`),
  ]);
}

export function costSummary(cost: Cost): string {
  const items = costItems(cost);
  return items && t("cost.summary", { items });
}

export function buyBackSummary(offer: BuyBackButton): string {
  const { price, shuffles, seconds, moves, caps_medals, forfeits } = offer;
  const gains = list([
    shuffles && t("buy_back.gain.shuffle"),
    seconds && t("buy_back.gain.seconds", { seconds }),
    moves && t("buy_back.gain.moves", { moves }),
  ]);
  return sentences([
    t("buy_back.offer", { price, gains }),
    caps_medals && t("buy_back.one_medal"),
    forfeits && t(`buy_back.forfeit.${forfeits}`),
  ]);
}
