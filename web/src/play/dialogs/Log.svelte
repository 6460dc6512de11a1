<!-- The Navigator's Log: a finished game's score, medals and rewards. -->
<script lang="ts">
import type { GameView, LogView, NextMedal } from "#generated/protocol.ts";
import { picture } from "../../art/images.ts";
import { list } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";
import Artifact from "../../parts/figures/Artifact.svelte";
import Coins from "../../parts/figures/Coins.svelte";
import Count from "../../parts/figures/Count.svelte";
import Medals from "../../parts/figures/Medals.svelte";
import Modal from "../../parts/Modal.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard, UNASKED } from "../../parts/tap-guard.ts";
import { membership } from "../../sync/membership.svelte.ts";
import Buttons from "./Buttons.svelte";
import Lotuses from "./Lotuses.svelte";
import Share from "./Share.svelte";

const { game, log }: { game: GameView; log: LogView } = $props();
let sharing = $state(false);
let artifactSeen = $state(false);
// Only the Log's first page can appear under a finger that is still tapping tiles.
const guard = $derived(tapGuard(artifactSeen ? ASKED : UNASKED));

const news = $derived(log.news.filter(({ needs_server }) => membership.server || !needs_server));

function toGain({ medal, before_ms, moves_left, combo, lacked }: NextMedal): string {
  const goal = { before_ms: before_ms ?? 0, moves_left: moves_left ?? 0, combo: combo ?? 0 };
  const needs = list(lacked.map((lack) => t(`log.need.${lack}`, goal)));
  return t("log.next_medal", { medal, needs });
}
</script>

{#if game.outcome === "won"}
  <Lotuses />
{/if}
<Modal late>
  {#if log.artifact && !artifactSeen}
    <Scroll title={t("log.found")}>
      <div data-result="won"><Artifact artifact={log.artifact} /></div>
      {#snippet footer()}
        <button
          type="button"
          class="button main"
          onclick={() => (artifactSeen = true)}
          {@attach guard}
        >
          {t("log.keep")}
        </button>
      {/snippet}
    </Scroll>
  {:else if sharing}
    <Share {game} onclose={() => (sharing = false)} />
  {:else}
    <Scroll title={t("log.title")}>
      <div class="log" data-result={game.outcome}>
        <div class="prize">
          <p class="cleared">{formatMessage(log.headline)}</p>
          {#if log.picture}
            <img src={picture(log.picture)} alt="">
          {:else}
            <div class="medals"><Medals count={game.medals ?? 0} /></div>
            <p data-log="next-medal">
              {log.next_medal
                ? toGain(log.next_medal)
                : log.medal_note && formatMessage(log.medal_note)}
            </p>
          {/if}
          {#if log.coins > 0 || news.length > 0}
            <div class="reward" data-log="reward">
              {#if log.coins > 0}
                <Coins count={log.coins} gained />
              {/if}
              {#each news as { message } (message.code)}
                <p>{formatMessage(message)}</p>
              {/each}
            </div>
          {/if}
          {#if log.forfeited}
            <p class="aside" data-log="forfeited">
              {t(`log.forfeited.${log.forfeited.prize}`, log.forfeited)}
            </p>
          {/if}
        </div>
        <table class="ledger">
          <tbody>
            {#each log.lines as { line, detail, points }, order (line)}
              <tr>
                <th scope="row">{t(`log.${line}`)}</th>
                <td class="aside">{formatMessage(detail)}</td>
                <td><Count value={points} {order} /></td>
              </tr>
            {/each}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colspan="2">{t("log.total")}</th>
              <td data-log="score"><Count value={game.score} order={log.lines.length} /></td>
            </tr>
          </tfoot>
        </table>
      </div>
      {#snippet footer()}
        {#each log.buttons as buttons, row (row)}
          <div class="buttons" {@attach guard}>
            <Buttons {buttons} onpress={({ does }) => (sharing = does === "share")} />
          </div>
        {/each}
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
