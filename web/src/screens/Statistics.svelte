<script lang="ts">
import type { Statistics } from "#generated/protocol.ts";
import { app } from "../bridge/app.svelte.ts";
import { lookAt } from "../bridge/screen.svelte.ts";
import Plot from "../parts/figures/Plot.svelte";
import Scroll from "../parts/Scroll.svelte";
import Waiting from "../parts/Waiting.svelte";
import { text } from "../text/catalogue.ts";
import { number, tenths } from "../text/figures.ts";

type Line = [name: string, figure: string];

const { onclose }: { onclose: () => void } = $props();
const words = text.statistics;
const statistics = lookAt("statistics");

const totals = (shown: Statistics): Line[] => [
  [words.stages, words.of(...shown.stages)],
  [words.medals, words.of(...shown.medals)],
  [words.artifacts, words.of(...shown.artifacts)],
  [words.won, words.of(shown.won, shown.played)],
  [words.races, number(shown.races)],
  [words.pairs, number(shown.pairs)],
  [words.time, words.hours(shown.ms)],
];

function bests({ max_combo, longest_run, best_stage, best_race, best_times }: Statistics): Line[] {
  const lines: Line[] = [
    [words.maxCombo, number(max_combo)],
    [words.longestRun, number(longest_run)],
  ];
  if (best_stage) lines.push([words.bestStage(best_stage[0]), number(best_stage[1])]);
  if (best_race) lines.push([text.courses.torrent, text.briefing.race(best_race.pairs)]);
  return [...lines, ...best_times.map((time): Line => [words.bestTime(time), tenths(time.ms)])];
}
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
  <Scroll title={words.title} wide>
    {#if app.view?.summary.grand_master}
      <h2>{text.tales["grand-master"]?.title}</h2>
    {/if}
    <div class="columns">
      {@render ledger(words.journey, totals(shown))}
      {@render ledger(words.bests, bests(shown))}
      {#if shown.medal_line.length > 1}
        <Plot name={words.medalPlot} values={shown.medal_line} />
      {/if}
      {#if shown.pace_line.length > 1}
        <Plot name={words.pace} values={shown.pace_line.map((ms) => ms / 1000)} />
      {/if}
    </div>
    {#if shown.medal_line.length < 2}
      <p class="aside">{words.noPlot}</p>
    {/if}
    {#snippet footer()}
      <button type="button" class="button main" onclick={onclose}>{text.back}</button>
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
