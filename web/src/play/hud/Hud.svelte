<!-- The bar at the table: its clock, counts and score, and the pause button. -->
<script lang="ts">
import type { GameView, Gauge, ReviewView } from "#generated/protocol.ts";
import { ASCII_DIGITS, duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import Medals from "../../parts/figures/Medals.svelte";
import { settings } from "../../settings.svelte.ts";
import { shownMs } from "../progress.ts";
import Combo from "./Combo.svelte";
import Rival from "./Rival.svelte";
import RiverSense from "./RiverSense.svelte";
import TimeBar from "./TimeBar.svelte";

const LOW_MS = 30_000;
// The figures that a step of a review has.
const IN_REVIEW: Gauge[] = ["open_pairs", "score"];

interface Props {
  game: GameView;
  /** During a review the figures are those of the step on the table. */
  review: ReviewView | null;
  ms: number;
  running: boolean;
  /** No score and no warning. */
  calm: boolean;
  /** The table on show is a dead end, and not the game's own. */
  atJam: boolean;
  onpause: () => void;
}
const { game, review, ms, running, calm, atJam, onpause }: Props = $props();
const gauges = $derived(review ? IN_REVIEW : game.gauges);
const limit = $derived(review ? null : game.clock.limit_ms);
const racing = $derived(gauges.includes("rival"));
const openPairs = $derived(atJam ? 0 : (review?.open_pairs ?? game.playable));
</script>

<header class={{ racing }}>
  <dl>
    {#each gauges as gauge (gauge)}
      {#if gauge === "moves"}
        <div class={["wide", { low: (game.moves_left ?? 0) <= 1 }]}>
          <dt>{t("hud.moves")}</dt>
          <dd data-hud="moves">{Math.max(0, game.moves_left ?? 0)}</dd>
        </div>
      {:else if gauge === "timer"}
        <div class={{ low: limit !== null && limit - ms <= LOW_MS }}>
          <dt>{limit === null ? t("hud.timer") : t("hud.time_left")}</dt>
          <dd data-hud="timer">{duration(shownMs(ms, game.clock), ASCII_DIGITS)}</dd>
        </div>
      {:else if gauge === "sense" && settings.riverSense}
        <div class="wide">
          <dt>{t("hud.sense")}</dt>
          <dd><RiverSense verdict={game.sense ?? "unknown"} /></dd>
        </div>
      {:else if gauge === "open_pairs"}
        <div class={["wide", { low: !calm && openPairs === 0 && game.board.tiles.length > 0 }]}>
          <dt>{t("hud.open_pairs")}</dt>
          <dd data-hud="open-pairs">{openPairs}</dd>
        </div>
      {:else if gauge === "score"}
        <div class="score" hidden={calm}>
          <dt>
            {#if !review && !calm && game.combo && game.combo.streak > 1}
              <Combo combo={game.combo} {running} />
            {:else}
              {t("hud.score")}
            {/if}
          </dt>
          <dd data-hud="score">{(review ?? game).score}</dd>
        </div>
      {:else if gauge === "medals"}
        <div>
          <dt>{t("hud.medals")}</dt>
          <dd data-hud="medals" class="medals"><Medals count={game.medals ?? 0} /></dd>
        </div>
      {:else if gauge === "pairs"}
        <div>
          <dt>{t("hud.pairs")}</dt>
          <dd data-hud="pairs">{game.pairs_off}</dd>
        </div>
      {/if}
    {/each}
  </dl>
  <button type="button" class="button" aria-label={t("hud.pause")} onclick={onpause}>
    <svg viewBox="0 0 12 14" aria-hidden="true"><path d="M1 0h3v14H1zm7 0h3v14H8z" /></svg>
  </button>
  {#if racing && game.rival}
    <Rival rival={game.rival} own={game.pairs_off} />
  {/if}
  {#if limit !== null}
    <TimeBar {ms} {limit} ends={game.clock.medal_ends} />
  {/if}
</header>

<style>
header {
  position: relative;
  display: flex;
  align-items: center;
  align-self: center;
  width: min(36rem, 100%);
  padding: 0.4rem 0.5rem 0.8rem 1rem;
  border-radius: 0 0 0.8rem 0.8rem;
  background: var(--lacquer);
  box-shadow:
    var(--brass-edge),
    0 0.2rem 0.8rem #000a;
  /* Painted apart from the landscape, since its figures change at every match and second. */
  will-change: opacity;
}
:global([data-bars="stacked"]) .racing {
  flex-wrap: wrap;
}
dl {
  display: flex;
  flex: 1;
  min-width: 0;
  margin: 0;
  text-align: center;
  white-space: nowrap;
}
dl div {
  flex: 1 0 0;
  min-width: 0;
}
dl .score,
dl .wide {
  flex-grow: 1.3;
}
dt {
  height: 1.1rem;
  color: var(--pale-gold);
  font-size: 0.9rem;
}
dd {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 1.7rem;
  margin: 0;
  font-size: 1.6rem;
  font-weight: 700;
}
.medals {
  font-size: min(1.6rem, 4.9vw);
}
.low dd {
  color: #ff8d75;
}
.button {
  flex: none;
  width: 2.75rem;
  padding: 0;
}
svg {
  width: 0.85rem;
  fill: currentColor;
}
:global([data-hud-side="right"]) header {
  flex-direction: row-reverse;
  padding-inline: 1.4rem 0.2rem;
}
:global(main[data-bars="sides"]) header {
  flex-direction: column;
  gap: 1.5vh;
  width: 7.6rem;
  padding: 0.8rem 0.5rem 0.8rem 0.1rem;
  border-radius: 0 0.8rem 0.8rem 0;
}
:global([data-bars="sides"][data-hud-side="right"]) header {
  border-radius: 0.8rem 0 0 0.8rem;
}
:global([data-bars="sides"]) .button {
  order: -1;
}
:global([data-bars="sides"]) dl {
  flex-direction: column;
  gap: max(0.2rem, 4vh - 0.6rem);
  width: 100%;
}
:global([data-bars="sides"]) dl div {
  flex: none;
}
/* A laptop has width to spare beside the table. */
@media (min-height: 40rem) and (min-aspect-ratio: 8 / 5) {
  :global(main[data-bars="sides"]) header {
    width: 9.2rem;
  }
  :global([data-bars="sides"]) dt {
    height: 1.4rem;
    font-size: 1.1rem;
  }
  :global([data-bars="sides"]) dd {
    height: 2.1rem;
    font-size: 2rem;
  }
}
@media (forced-colors: active) {
  .low dd {
    text-decoration: underline;
  }
}
/* With large text on a phone, the figures take two rows. Their height must not change in play. */
@container window (width < 19rem) {
  header {
    padding: 1vw 1.5vw 4vw;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  dt {
    height: 7vw;
    font-size: 6vw;
  }
  dd {
    height: 9.5vw;
    font-size: 9.5vw;
  }
  dt :global(span) {
    line-height: 1.1;
  }
  dd :global([data-verdict]) {
    font-size: 7vw;
  }
  .button {
    width: 13.5vw;
  }
  svg {
    flex: none;
    width: 4.5vw;
  }
}
@container window (width >= 19rem) {
  /* A longer word takes room from the shorter ones. */
  :global([data-bars="stacked"]:not(:lang(en))) dl div:not(.score) {
    min-width: max-content;
    padding-inline: 0.15rem;
  }
}
</style>
