<!-- The player's best, beside the one that it has just replaced. -->
<script lang="ts">
import type { LogBest } from "#generated/protocol.ts";
import { number, tenths } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";

const { best }: { best: LogBest } = $props();

function shown(figure: number): string {
  if (best.unit === "pairs") return t("common.pairs", { pairs: figure });
  return best.unit === "time" ? tenths(figure) : number(figure);
}
</script>

<dl data-log="best">
  {#if best.beaten !== null}
    <div class="old">
      <dt>{t("log.old_best")}</dt>
      <dd>{shown(best.beaten)}</dd>
    </div>
  {/if}
  <div class={{ new: best.beaten !== null }}>
    <dt>{best.beaten === null ? t("log.best", { unit: best.unit }) : t("log.new_best")}</dt>
    <dd>{shown(best.figure)}</dd>
  </div>
</dl>

<style>
dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 2rem;
  margin: 0;
}
dd {
  margin: 0;
  font-size: 1.35rem;
  font-weight: 700;
  line-height: 1;
}
.old {
  color: var(--faded-ink);
}
.new {
  color: #17503f;
  font-weight: 700;
}
</style>
