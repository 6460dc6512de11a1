// The names of the game's things, for the screens that share them.
import type { GameView, StageName } from "#generated/protocol.ts";
import { number } from "./formats.ts";
import { formatMessage, t } from "./index.ts";

type Stage = Pick<StageName, "id" | "river" | "number">;

export const faceName = (face: string) => formatMessage({ code: `face.${face}` });
export const styleName = (style: string) => formatMessage({ code: `style.${style}` });
export const artifactName = (id: string) => formatMessage({ code: `artifact.${id}.name` });
export const taleTitle = (tale: string) => formatMessage({ code: `tale.${tale}.title` });
export const stageName = ({ id }: Stage) => formatMessage({ code: `stage.${id}.name` });

/** Such as "Yangtze 14". */
export const stagePlace = ({ river, number }: Stage) => t(`river.${river}.place`, { number });

/** The values for a message that gives both a stage's place and its name. */
export const stageValues = (stage: Stage) => ({
  place: stagePlace(stage),
  stage: stageName(stage),
});

/** "8x6" as 8×6. */
export const sizeName = (size: string) =>
  size.replace(/\d+/g, (digits) => number(Number(digits))).replace("x", "×");

export function gameName({ course, stage, day }: Pick<GameView, "course" | "stage" | "day">) {
  if (stage) return stageName(stage);
  const mode = t(`mode.${course}.name`);
  return day === null ? mode : t("game.name_with_day", { mode, day });
}
