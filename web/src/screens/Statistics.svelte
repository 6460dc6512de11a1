<script lang="ts">
import type { PersonalBest, Statistics } from "#generated/protocol.ts";
import { app } from "../bridge/app.svelte.ts";
import { lookAt } from "../bridge/screen.svelte.ts";
import { number, tenths } from "../locales/formats.ts";
import { formatMessage, t } from "../locales/index.ts";
import Plot from "../parts/figures/Plot.svelte";
import Scroll from "../parts/Scroll.svelte";
import Waiting from "../parts/Waiting.svelte";

type Line = [name: string, figure: string];

const { onclose }: { onclose: () => void } = $props();
const statistics = lookAt("statistics");

const partOf = (part: number, whole: number) => t("statistics.part_of", { part, whole });
const hoursOf = (ms: number) =>
  t("statistics.hours", {
    hours: Math.floor(ms / 3_600_000),
    minutes: Math.floor(ms / 60_000) % 60,
  });

const totals = (shown: Statistics): Line[] => [
  [t("statistics.stages"), partOf(...shown.stages)],
  [t("statistics.medals"), partOf(...shown.medals)],
  [t("statistics.artifacts"), partOf(...shown.artifacts)],
  [t("statistics.won"), partOf(shown.won, shown.played)],
  [t("statistics.races"), number(shown.races)],
  [t("statistics.pairs"), number(shown.pairs)],
  [t("statistics.time"), hoursOf(shown.ms)],
];

function figureOf({ figure, unit }: PersonalBest): string {
  if (unit === "time") return tenths(figure);
  return unit === "pairs" ? t("common.pairs", { pairs: figure }) : number(figure);
}

const bests = (shown: Statistics): Line[] => [
  [t("statistics.max_combo"), number(shown.max_combo)],
  ...shown.bests.map((best): Line => [formatMessage(best.label), figureOf(best)]),
];
</script>

{#snippet ledger(caption: string, lines: Line[])}
  <table class="ledger">
    <caption>
      {caption}
    </caption>
    <tbody>
      {#each lines as [name, figure] (name)}
        <tr>
          <th scope="row">{name}</th>
          <td>{figure}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#if statistics.screen}
  {const shown = $derived(statistics.screen)}
  <Scroll title={t("statistics.title")} wide>
    {#if app.view?.summary.grand_master}
      <h2>{t("tale.grand-master.title")}</h2>
    {/if}
    <div class="columns">
      {@render ledger(t("statistics.journey"), totals(shown))}
      {@render ledger(t("statistics.bests"), bests(shown))}
      {#if shown.medal_line.length > 1}
        <Plot name={t("statistics.medal_plot")} values={shown.medal_line} />
      {/if}
      {#if shown.pace_line.length > 1}
        <Plot name={t("statistics.pace")} values={shown.pace_line.map((ms) => ms / 1000)} />
      {/if}
    </div>
    {#if shown.medal_line.length < 2}
      <p class="aside">{t("statistics.no_plot")}</p>
    {/if}
    {#snippet footer()}
      <button type="button" class="button main" onclick={onclose}>{t("common.back")}</button>
    {/snippet}
  </Scroll>
{:else}
  <Waiting />
{/if}

<style>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  align-items: start;
  gap: 1rem 1.6rem;
}
</style>
