<!-- The ways on from a stalemate, a defeat or the Compass's warning. The table stays in sight. -->
<script lang="ts">
import type { GameView, RackButton } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import { text } from "../text/catalogue.ts";
import Leave from "./Leave.svelte";
import Retry from "./Retry.svelte";

interface Props {
  game: GameView;
  coins: number;
  onuse: (tool: RackButton) => void;
  onbuyback: () => void;
}
const { game, coins, onuse, onbuyback }: Props = $props();
const words = text.prompts;

const cause = $derived.by(() => {
  // A race shuffles by itself, and ends with its Log.
  if (game.mode === "torrent") return null;
  if (game.state === "expired") return game.moves_left === null ? "expired" : "exhausted";
  if (game.state === "stalemate" || game.state === "jammed") return game.state;
  return game.hint?.verdict === "lost" ? "willJam" : null;
});
// Retry ends the attempt, so it takes a second tap. A new prompt starts from the first again.
let retrying = $derived(cause === null);

const usable = (tool: RackButton) => game.rack.some((held) => held.tool === tool && held.usable);
</script>

{#snippet offer(tool: RackButton, name: string, main = false)}
  <button type="button" class={["button", { main }]} onclick={() => onuse(tool)}>{name}</button>
{/snippet}

{#if cause}
  <section class="slip" data-prompt={cause} data-result={game.outcome === "lost" ? "lost" : null}>
    <h2>{words[cause][0]}</h2>
    <p role="alert">
      {#if retrying}
        {game.fixed ? text.retry.askFixed : text.retry.ask}
      {:else}
        {words[cause][1]}
        {game.buy_back ? words.purse(coins) : ""}
      {/if}
    </p>
    {#key retrying}
      <div class="buttons">
        {#if retrying}
          <Retry {game} />
          <button type="button" class="button" onclick={() => (retrying = false)}>
            {text.back}
          </button>
        {:else}
          {#if game.buy_back}
            <button
              type="button"
              class="button"
              disabled={coins < game.buy_back.price}
              onclick={onbuyback}
            >
              {words.buyBack}
              <small>{words.buyBackTerms(game.buy_back, game.board.tiles.length)}</small>
            </button>
          {/if}
          {#if game.relaxed_offered}
            <button
              type="button"
              class="button"
              onclick={() => journey.send({ do: "retry", same_deal: false, relaxed: true })}
            >
              {words.relax} <small>{words.relaxTerms}</small>
            </button>
          {/if}
          {#if usable("shuffle")}
            {@render offer(
              "shuffle",
              game.free_shuffle ? words.freeShuffle : text.tools.shuffle,
              true,
            )}
          {/if}
          {#if game.rewind_offered}
            {@render offer("rewind", text.tools.rewind)}
          {/if}
          {#if cause !== "willJam"}
            {#if usable("undo")}
              {@render offer("undo", words.undo)}
            {/if}
            <button type="button" class="button" onclick={() => journey.send({ do: "review" })}>
              {text.review.open}
            </button>
          {/if}
          {#if game.outcome === "lost"}
            <button type="button" class="button main" onclick={() => (retrying = true)}>
              {text.retry.open}
            </button>
            <Leave {game} />
          {/if}
        {/if}
      </div>
    {/key}
  </section>
{/if}

<style>
.buttons {
  animation: arrive 0.3s;
}
.button {
  padding-inline: 0.5rem;
  font-size: 1rem;
}
</style>
