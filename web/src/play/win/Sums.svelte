<!-- A game's score, which unfolds into its parts. -->
<script lang="ts">
import type { ScoreLine } from "#generated/protocol.ts";
import { number } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";
import Count from "../../parts/figures/Count.svelte";

/** A `calm` game's score is itself folded away. */
const { score, lines, calm }: { score: number; lines: ScoreLine[]; calm: boolean } = $props();
</script>

<details>
  <summary>
    <span class={{ calm }}>
      {t("hud.score")}
      <b data-log="score"><Count value={score} /></b>
    </span>
    <u>{calm ? t("log.show_score") : t("log.details")}</u>
  </summary>
  <table class="ledger">
    <tbody>
      {#each lines as { line, detail, points } (line)}
        <tr>
          <th scope="row">{t(`log.${line}`)}</th>
          <td class="aside">{formatMessage(detail)}</td>
          <td>{number(points)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
summary {
  padding: 0.4rem 0;
  font-size: 1.15rem;
  list-style: none;
  cursor: pointer;
}
summary::-webkit-details-marker {
  display: none;
}
u {
  margin-inline: 0.5rem;
  font-size: 1rem;
}
b {
  margin-inline-start: 0.3em;
  color: var(--cinnabar);
  font-size: 1.35rem;
}
details:not([open]) .calm {
  display: none;
}
table {
  width: 100%;
}
</style>
