<script lang="ts">
import type { BestList } from "#generated/protocol.ts";
import { date, number, tenths } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";

const { bests }: { bests: BestList } = $props();
</script>

<table class="ledger" data-bests>
  <caption>
    {formatMessage(bests.caption)}
  </caption>
  <tbody>
    {#each bests.games as { day, pairs, ms, score }, place (place)}
      <tr>
        <th scope="row">
          <span class="aside">{number(place + 1)}</span>
          {bests.by_pairs ? t("common.pairs", { pairs }) : tenths(ms)}
        </th>
        <td class="aside">{date(day)}</td>
        <td>{number(score)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
span {
  display: inline-block;
  width: 1.4rem;
}
</style>
