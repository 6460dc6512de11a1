<script lang="ts">
import type { BestView, Course } from "#generated/protocol.ts";
import { date, number, tenths } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";

const { course, bests }: { course: Course; bests: BestView[] } = $props();
</script>

{#if bests.length > 0}
  <table class="ledger" data-bests>
    <caption>
      {formatMessage({ code: `mode.${course}.bests` })}
    </caption>
    <tbody>
      {#each bests as { day, pairs, ms, score }, place (place)}
        <tr>
          <th scope="row">
            <span class="aside">{number(place + 1)}</span>
            {course === "torrent" ? t("common.pairs", { pairs }) : tenths(ms)}
          </th>
          <td class="aside">{date(day)}</td>
          <td>{number(score)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
span {
  display: inline-block;
  width: 1.4rem;
}
</style>
