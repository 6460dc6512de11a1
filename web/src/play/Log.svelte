<!-- The Navigator's Log. -->
<script lang="ts">
import type { GameView, LogView } from "#generated/protocol.ts";
import { picture } from "../art/images.ts";
import { journey } from "../bridge/journey.svelte.ts";
import Medals from "../parts/Medals.svelte";
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import { text } from "../text/catalogue.ts";
import { number } from "../text/figures.ts";
import Retry from "./Retry.svelte";

const { game, log }: { game: GameView; log: LogView } = $props();
const words = text.log;

const lines = $derived.by(() => {
  const lines: [name: string, detail: string | number, points: number][] = [
    [words.pairs, log.pairs, log.pair_points],
    [words.paths, words.directPaths(log.direct_paths), log.path_points],
    [words.streaks, words.streaksDetail, log.streak_points],
    [words.maxCombo, log.max_combo, log.max_combo_points],
  ];
  if (game.clock.limit_ms) {
    lines.push([words.time, words.secondsLeft(log.seconds_left), log.time_points]);
  }
  return lines;
});
</script>

<Modal late>
  <Scroll title={words.title}>
    <div class="log" data-result="won">
      <div class="prize">
        <p class="cleared">{words.cleared(game.mode === "zen" ? null : game.clock.elapsed_ms)}</p>
        {#if game.medals === null}
          <img src={picture("lotus")} alt="">
        {:else}
          <div class="medals"><Medals count={game.medals} /></div>
          <p data-log="next-medal">
            {log.next_medal ? words.lacked(log.next_medal, log.lacked) : words.perfect}
          </p>
        {/if}
      </div>
      <table>
        <tbody>
          {#each lines as [name, detail, points] (name)}
            <tr>
              <th scope="row">{name}</th>
              <td class="detail">{detail}</td>
              <td>{number(points)}</td>
            </tr>
          {/each}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colspan="2">{words.total}</th>
            <td data-log="score">{number(game.score)}</td>
          </tr>
        </tfoot>
      </table>
    </div>
    {#snippet footer()}
      <div class="buttons"><Retry /></div>
      <div class="buttons">
        <button type="button" class="button" onclick={() => journey.send({ do: "review" })}>
          {text.review.open}
        </button>
        <a class="button" href="#/">{text.home}</a>
      </div>
    {/snippet}
  </Scroll>
</Modal>

<style>
.log,
.prize {
  display: grid;
  align-items: center;
  gap: 0.5rem 1.5rem;
}
.cleared {
  font-size: 1.15rem;
  font-weight: 700;
}
.medals {
  font-size: 4.2rem;
  line-height: 0;
}
img {
  height: 5rem;
  margin: auto;
}
table {
  border-collapse: collapse;
}
th,
td {
  padding: 0.25rem 0;
  border-top: 1px solid rgb(105 80 47 / 0.25);
  font-size: 1.05rem;
  font-weight: 700;
  text-align: right;
}
th {
  text-align: left;
}
.detail {
  color: var(--faded-ink);
  font-weight: 500;
}
tfoot th,
tfoot td {
  border-top: 0.12rem solid var(--cinnabar);
  color: var(--cinnabar);
  font-size: 1.45rem;
}
.buttons {
  display: grid;
  flex-basis: 14rem;
  grid-template-columns: 1fr 1fr;
}
@media (max-height: 30rem) {
  .log {
    grid-template-columns: 1fr 1.2fr;
  }
}
</style>
