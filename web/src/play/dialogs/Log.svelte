<!-- The Navigator's Log: a finished game's score, medals and rewards. -->
<script lang="ts">
import type { GameView, LogView } from "#generated/protocol.ts";
import { picture } from "../../art/images.ts";
import { app } from "../../bridge/app.svelte.ts";
import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { styleName } from "../../locales/names.ts";
import Artifact from "../../parts/figures/Artifact.svelte";
import Coins from "../../parts/figures/Coins.svelte";
import Count from "../../parts/figures/Count.svelte";
import Medals from "../../parts/figures/Medals.svelte";
import Modal from "../../parts/Modal.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard, UNASKED } from "../../parts/tap-guard.ts";
import { membership } from "../../sync/membership.svelte.ts";
import Leave from "./Leave.svelte";
import Lotuses from "./Lotuses.svelte";
import Retry from "./Retry.svelte";
import Share from "./Share.svelte";

const { game, log, taleDue }: { game: GameView; log: LogView; taleDue: boolean } = $props();
const { reward } = $derived(log);
const racing = $derived(game.mode === "torrent");
let sharing = $state(false);
let artifactSeen = $state(false);
// With no server there is no ranking to go and see.
const best = $derived(
  reward?.best?.among === "classic_ranking" && !membership.server ? null : reward?.best,
);
// Only the Log's first page can appear under a finger that is still tapping tiles.
const guard = $derived(tapGuard(artifactSeen ? ASKED : UNASKED));

const lines = $derived.by(() => {
  const lines: [name: string, detail: string | number, points: number][] = [
    [t("log.pairs"), log.pairs, log.pair_points],
    [t("log.paths"), t("log.direct_paths", { paths: log.direct_paths }), log.path_points],
    [t("log.streaks"), t("log.streaks_detail"), log.streak_points],
    [t("log.max_combo"), log.max_combo, log.max_combo_points],
  ];
  const left = (count: string) => (log.bonus_forfeited ? t("log.bonus_forfeited") : count);
  if (game.mode === "timed") {
    lines.push([
      t("log.time"),
      left(t("log.seconds_left", { seconds: log.seconds_left })),
      log.time_points,
    ]);
  } else if (game.mode === "moves") {
    // A puzzle has no combos.
    lines.splice(2, 2, [
      t("log.moves"),
      left(t("log.moves_left", { moves: log.seconds_left })),
      log.time_points,
    ]);
  }
  return lines;
});

const ending = $derived.by(() => {
  if (racing) return t(`rules.torrent.${game.at_longest ? "ended_at_longest" : "ended"}`, log);
  return game.mode === "zen"
    ? t("log.cleared")
    : t("log.cleared_in", { ms: game.clock.elapsed_ms });
});

const nextMedal = $derived.by(() => {
  if (game.mode === "lesson" || game.mode === "relaxed") return t(`rules.${game.mode}.medal_note`);
  if (!log.next_medal) return t("log.perfect");
  const { medal, before_ms, moves_left, combo } = log.next_medal;
  const goal = { before_ms: before_ms ?? 0, moves_left: moves_left ?? 0, combo: combo ?? 0 };
  const needs = list(log.lacked.map((lack) => t(`log.need.${lack}`, goal)));
  return t("log.next_medal", { medal, needs });
});

const news = $derived.by(() => {
  const { style, river_opened: river, run_of_days: days } = reward ?? {};
  return [
    style && t("log.style_won", { style: styleName(style) }),
    river && t("log.river_opened", { river: t(`river.${river}.name`) }),
    best && t(`log.best.${best.among}`, best),
    days && t("log.run_of_days", { days }),
  ].filter((line) => typeof line === "string");
});
</script>

{#if game.outcome === "won"}
  <Lotuses />
{/if}
<Modal late>
  {#if reward?.artifact && !artifactSeen}
    <Scroll title={t("log.found")}>
      <div data-result="won"><Artifact artifact={reward.artifact} /></div>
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
          <p class="cleared">{ending}</p>
          {#if game.medals === null}
            <img src={picture(racing ? "torrent" : "lotus")} alt="">
          {:else}
            <div class="medals"><Medals count={game.medals} /></div>
            <p data-log="next-medal">{nextMedal}</p>
          {/if}
          {#if reward}
            <div class="reward" data-log="reward">
              {#if reward.coins > 0}
                <Coins count={reward.coins} gained />
              {/if}
              {#each news as line (line)}
                <p>{line}</p>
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
              <th scope="row" colspan="2">{t("log.total")}</th>
              <td data-log="score"><Count value={game.score} order={lines.length} /></td>
            </tr>
          </tfoot>
        </table>
      </div>
      {#snippet footer()}
        <div class="buttons" {@attach guard}>
          {#if reward?.next_stage && !taleDue}
            <a class="button main" href="#/stage/{reward.next_stage}">{t("log.next")}</a>
          {:else if game.stage}
            <a class="button main" href="#/map">{t("log.sail_on")}</a>
          {/if}
          <Retry {game} main={!game.stage} />
        </div>
        <div class="buttons" {@attach guard}>
          <button type="button" class="button" onclick={() => app.send({ do: "review" })}>
            {t("review.open")}
          </button>
          <button type="button" class="button" onclick={() => (sharing = true)}>
            {t("share.open")}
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
