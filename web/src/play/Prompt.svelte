<!-- The ways on from a stalemate, a defeat or the Compass's warning. The table stays in sight. -->
<script lang="ts">
import type { GameView, Use } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import { text } from "../text/catalogue.ts";
import Retry from "./Retry.svelte";

const { game, onuse }: { game: GameView; onuse: (tool: Use["tool"]) => void } = $props();
const words = text.prompts;

const cause = $derived.by(() => {
  if (game.state !== "playing" && game.state !== "won") return game.state;
  return game.hint?.verdict === "lost" ? "willJam" : null;
});
// Retry ends the attempt, so it takes a second tap. A new prompt starts from the first again.
let retrying = $derived(cause === null);

const usable = (tool: Use["tool"]) => game.rack.some((held) => held.tool === tool && held.usable);
</script>

{#snippet offer(tool: Use["tool"], name: string, main = false)}
  <button type="button" class={["button", { main }]} onclick={() => onuse(tool)}>{name}</button>
{/snippet}

{#if cause}
  <section class="slip" data-prompt={cause} data-result={game.outcome === "lost" ? "lost" : null}>
    <h2>{words[cause][0]}</h2>
    <p role="alert">{retrying ? text.retry.ask : words[cause][1]}</p>
    {#key retrying}
      <div class="buttons">
        {#if retrying}
          <Retry />
          <button type="button" class="button" onclick={() => (retrying = false)}>
            {text.back}
          </button>
        {:else}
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
            <a class="button" href="#/">{text.home}</a>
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
