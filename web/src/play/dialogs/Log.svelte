<!-- The Navigator's Log. -->
<script lang="ts">
import type { GameView, LogView } from "#generated/protocol.ts";
import { picture } from "../../art/images.ts";
import { app } from "../../bridge/app.svelte.ts";
import Artifact from "../../parts/figures/Artifact.svelte";
import Coins from "../../parts/figures/Coins.svelte";
import Count from "../../parts/figures/Count.svelte";
import Medals from "../../parts/figures/Medals.svelte";
import Modal from "../../parts/Modal.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard, UNASKED } from "../../parts/tap-guard.ts";
import { membership } from "../../sync/membership.svelte.ts";
import { text } from "../../text/catalogue.ts";
import Leave from "./Leave.svelte";
import Lotuses from "./Lotuses.svelte";
import Retry from "./Retry.svelte";
import Share from "./Share.svelte";

const { game, log, taleDue }: { game: GameView; log: LogView; taleDue: boolean } = $props();
const { reward } = $derived(log);
const racing = $derived(game.mode === "torrent");
let sharing = $state(false);
let admired = $state(false);
const words = text.log;
// With no server there is no ranking to go and see.
const best = $derived(
  reward?.best?.among === "classic_ranking" && !membership.server ? null : reward?.best,
);
// Only the Log's first page comes unasked.
const guard = $derived(tapGuard(admired ? ASKED : UNASKED));

const lines = $derived.by(() => {
  const lines: [name: string, detail: string | number, points: number][] = [
    [words.pairs, log.pairs, log.pair_points],
    [words.paths, words.directPaths(log.direct_paths), log.path_points],
    [words.streaks, words.streaksDetail, log.streak_points],
    [words.maxCombo, log.max_combo, log.max_combo_points],
  ];
  const left = (count: string) => (log.bonus_forfeited ? words.bonusForfeited : count);
  if (game.mode === "timed") {
    lines.push([words.time, left(words.secondsLeft(log.seconds_left)), log.time_points]);
  } else if (game.mode === "moves") {
    // A puzzle has no combos.
    lines.splice(2, 2, [words.moves, left(words.movesLeft(log.seconds_left)), log.time_points]);
  }
  return lines;
});
</script>

{#if game.outcome === "won"}
  <Lotuses />
{/if}
<Modal late>
  {#if reward?.artifact && !admired}
    <Scroll title={words.found}>
      <div data-result="won"><Artifact artifact={reward.artifact} /></div>
      {#snippet footer()}
        <button type="button" class="button main" onclick={() => (admired = true)} {@attach guard}>
          {words.keep}
        </button>
      {/snippet}
    </Scroll>
  {:else if sharing}
    <Share {game} onclose={() => (sharing = false)} />
  {:else}
    <Scroll title={words.title}>
      <div class="log" data-result={game.outcome}>
        <div class="prize">
          <p class="cleared">
            {racing
              ? words.flood(log.pairs, game.at_longest)
              : words.cleared(game.mode === "zen" ? null : game.clock.elapsed_ms)}
          </p>
          {#if game.medals === null}
            <img src={picture(racing ? "torrent" : "lotus")} alt="">
          {:else}
            <div class="medals"><Medals count={game.medals} /></div>
            <p data-log="next-medal">
              {#if game.mode === "lesson" || game.mode === "relaxed"}
                {words.unrated[game.mode]}
              {:else}
                {log.next_medal ? words.lacked(log.next_medal, log.lacked) : words.perfect}
              {/if}
            </p>
          {/if}
          {#if reward}
            <div class="reward" data-log="reward">
              {#if reward.coins > 0}
                <Coins count={reward.coins} gained />
              {/if}
              {#each words.news(reward, best ?? null) as news (news)}
                <p>{news}</p>
              {/each}
            </div>
          {/if}
          {#if log.forfeited}
            <p class="aside" data-log="forfeited">{words.forfeited(log.forfeited)}</p>
          {/if}
        </div>
        <table class="ledger">
          <tbody>
            {#each lines as [name, detail, points], order (name)}
              <tr>
                <th scope="row">{name}</th>
                <td class="aside">{detail}</td>
                <td><Count value={points} {order} /></td>
              </tr>
            {/each}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colspan="2">{words.total}</th>
              <td data-log="score"><Count value={game.score} order={lines.length} /></td>
            </tr>
          </tfoot>
        </table>
      </div>
      {#snippet footer()}
        <div class="buttons" {@attach guard}>
          {#if reward?.next_stage && !taleDue}
            <a class="button main" href="#/stage/{reward.next_stage}">{words.next}</a>
          {:else if game.stage}
            <a class="button main" href="#/map">{words.sailOn}</a>
          {/if}
          <Retry {game} main={!game.stage} />
        </div>
        <div class="buttons" {@attach guard}>
          <button type="button" class="button" onclick={() => app.send({ do: "review" })}>
            {text.review.open}
          </button>
          <button type="button" class="button" onclick={() => (sharing = true)}>
            {text.share.open}
          </button>
          <Leave {game} />
        </div>
      {/snippet}
    </Scroll>
  {/if}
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
.reward {
  color: #17503f;
  font-size: 1.15rem;
  font-weight: 700;
}
table {
  font-size: 1.05rem;
}
.ledger tfoot :is(th, td) {
  border-top: 0.12rem solid var(--cinnabar);
  color: var(--cinnabar);
  font-size: 1.45rem;
}
.buttons {
  flex-basis: 17rem;
}
.buttons :global(.button) {
  padding-inline: 0.4rem;
}
@media (max-height: 30rem) {
  .log {
    grid-template-columns: 1fr 1.2fr;
  }
}
</style>
