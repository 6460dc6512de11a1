<!-- The ways on from a stalemate, a defeat or the Compass's warning. The table stays in sight. -->
<script lang="ts">
import type { GameView, RackButton } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import { ASKED, tapGuard, UNASKED } from "../../parts/tap-guard.ts";
import { text } from "../../text/catalogue.ts";
import CostButton from "./CostButton.svelte";
import Leave from "./Leave.svelte";
import Retry from "./Retry.svelte";

interface Props {
  game: GameView;
  coins: number;
  onuse: (tool: RackButton) => void;
  onbuyback: () => void;
  onplayon: () => void;
}
const { game, coins, onuse, onbuyback, onplayon }: Props = $props();
const words = text.prompts;

const cause = $derived.by(() => {
  // A race shuffles by itself, and ends with its Log.
  if (game.mode === "torrent") return null;
  if (game.state === "expired") return game.moves_left === null ? "expired" : "exhausted";
  if (game.state === "stalemate" || game.state === "jammed") return game.state;
  return game.will_jam ? "willJam" : null;
});
// Retry ends the attempt, so it takes a second tap. A new prompt starts from the first again.
let retrying = $derived(cause === null);

const lost = $derived(game.outcome === "lost");
const forSale = $derived(game.buy_back !== null || game.ways_out.some(({ cost }) => cost.coins));
const atHand = $derived(game.ways_out.some(({ cost }) => !cost.coins));

function nameOf(tool: RackButton): string {
  if (tool === "shuffle" && game.free_shuffle) return words.freeShuffle;
  return tool === "undo" ? words.undo : text.tools[tool];
}
</script>

{#snippet playOn()}
  <CostButton
    label={words.playOn}
    cost={game.free_shuffle_left ? words.playOnTerms : null}
    onclick={onplayon}
  />
{/snippet}

{#if cause}
  <section class="slip" data-prompt={cause} data-result={lost ? "lost" : null}>
    <h2>{words[cause][0]}</h2>
    <p role="alert">
      {#if retrying}
        {game.fixed ? text.retry.askFixed : text.retry.ask}
      {:else}
        {words[cause][1]}
        {#if forSale}
          <span class="purse">{words.purse(coins)}</span>
        {/if}
      {/if}
    </p>
    {#key `${cause} ${retrying}`}
      {#if retrying}
        <div class="buttons">
          <Retry {game} />
          <button type="button" class="button" onclick={() => (retrying = false)}>
            {text.back}
          </button>
        </div>
      {:else}
        <div class="buttons" {@attach tapGuard(cause === "willJam" ? ASKED : UNASKED)}>
          {#if cause === "willJam" && !atHand}
            {@render playOn()}
          {/if}
          {#each game.ways_out as { tool, cost }, place (tool)}
            <CostButton
              label={nameOf(tool)}
              cost={text.cost(cost)}
              main={place === 0 && !cost.coins}
              disabled={cost.coins > coins}
              onclick={() => onuse(tool)}
            />
          {/each}
          {#if lost || !atHand}
            <CostButton
              label={text.retry.open}
              cost={lost ? words.free : words.endsGame}
              main={lost && !atHand}
              onclick={() => (retrying = true)}
            />
          {/if}
          {#if game.relaxed_offered}
            <CostButton
              label={words.relax}
              cost={words.relaxTerms}
              onclick={() => app.send({ do: "retry", same_deal: false, relaxed: true })}
            />
          {/if}
          {#if game.buy_back}
            <CostButton
              label={words.buyBack}
              cost={words.buyBackTerms(game.buy_back, game)}
              disabled={coins < game.buy_back.price}
              data-buy-back
              onclick={onbuyback}
            />
          {/if}
          {#if cause !== "willJam"}
            <button type="button" class="button" onclick={() => app.send({ do: "review" })}>
              {text.review.open}
            </button>
          {:else if atHand}
            {@render playOn()}
          {/if}
          {#if lost}
            <Leave {game} />
          {/if}
        </div>
      {/if}
    {/key}
  </section>
{/if}

<style>
.purse {
  display: block;
}
.buttons :global(.button) {
  padding-inline: 0.5rem;
  font-size: 1rem;
}
</style>
