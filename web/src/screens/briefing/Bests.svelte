<script lang="ts">
import type { BestView, Course } from "#generated/protocol.ts";
import { text } from "../../text/catalogue.ts";
import { date, number, tenths } from "../../text/figures.ts";

const { course, bests }: { course: Course; bests: BestView[] } = $props();
const words = text.briefing;
</script>

{#if bests.length > 0}
  <table class="ledger" data-bests>
    <caption>
      {words.bests[course]}
    </caption>
    <tbody>
      {#each bests as { day, pairs, ms, score }, place (place)}
        <tr>
          <th scope="row">
            <span class="aside">{place + 1}</span>
            {course === "torrent" ? words.race(pairs) : tenths(ms)}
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
