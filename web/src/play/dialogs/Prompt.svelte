<!-- What the player can do after a stalemate, a defeat or the Compass's warning. The table stays in sight. -->
<script lang="ts">
import type { GameView, RackButton } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import { t } from "../../locales/index.ts";
import { ASKED, tapGuard, UNASKED } from "../../parts/tap-guard.ts";
import CostButton from "./CostButton.svelte";
import { buyBackSummary, costSummary } from "./costs.ts";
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
const hasFreeWayOut = $derived(game.ways_out.some(({ cost }) => !cost.coins));

function nameOf(tool: RackButton): string {
  if (tool === "shuffle" && game.free_shuffle) return t("prompt.free_shuffle");
  return tool === "undo" ? t("prompt.undo") : t(`tool.${tool}.name`);
}
</script>

{#snippet playOn()}
  <CostButton
    label={t("prompt.play_on")}
    cost={game.free_shuffle_left ? t("prompt.play_on_detail") : null}
    onclick={onplayon}
  />
{/snippet}

{#if cause}
  <section class="slip" data-prompt={cause} data-result={lost ? "lost" : null}>
    <h2>{t(`prompt.${cause}.title`)}</h2>
    <p role="alert">
      {#if retrying}
        {game.fixed ? t("retry.ask_fixed") : t("retry.ask")}
      {:else}
        {t(`prompt.${cause}.detail`)}
        {#if forSale}
          <span class="purse">{t("common.balance", { coins })}</span>
        {/if}
      {/if}
    </p>
    {#key `${cause} ${retrying}`}
      {#if retrying}
        <div class="buttons">
          <Retry {game} />
          <button type="button" class="button" onclick={() => (retrying = false)}>
            {t("common.back")}
          </button>
        </div>
      {:else}
        <div class="buttons" {@attach tapGuard(cause === "willJam" ? ASKED : UNASKED)}>
          {#if cause === "willJam" && !hasFreeWayOut}
            {@render playOn()}
          {/if}
          {#each game.ways_out as { tool, cost }, place (tool)}
            <CostButton
              label={nameOf(tool)}
              cost={costSummary(cost)}
              main={place === 0 && !cost.coins}
              disabled={cost.coins > coins}
              onclick={() => onuse(tool)}
            />
          {/each}
          {#if lost || !hasFreeWayOut}
            <CostButton
              label={t("retry.title")}
              cost={lost ? t("prompt.free") : t("prompt.ends_game")}
              main={lost && !hasFreeWayOut}
              onclick={() => (retrying = true)}
            />
          {/if}
          {#if game.relaxed_offered}
            <CostButton
              label={t("prompt.relax")}
              cost={t("prompt.relax_detail")}
              onclick={() => app.send({ do: "retry", same_deal: false, relaxed: true })}
            />
          {/if}
          {#if game.buy_back}
            <CostButton
              label={t("buy_back.action")}
              cost={buyBackSummary(game.buy_back, game)}
              disabled={coins < game.buy_back.price}
              data-buy-back
              onclick={onbuyback}
            />
          {/if}
          {#if cause !== "willJam"}
            <button type="button" class="button" onclick={() => app.send({ do: "review" })}>
              {t("review.open")}
            </button>
          {:else if hasFreeWayOut}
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
