<!-- One attempt: the table, with the HUD, the rack and whatever the game has to say. -->
<script lang="ts">
import { onMount, untrack } from "svelte";
import type { Event, GameView, View } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import Waiting from "../parts/Waiting.svelte";
import { settings } from "../settings.svelte.ts";
import Table from "../table/Table.svelte";
import { text } from "../text/catalogue.ts";
import Flood from "./Flood.svelte";
import Hud from "./Hud.svelte";
import { Hand } from "./hand.svelte.ts";
import Layout from "./Layout.svelte";
import Log from "./Log.svelte";
import { gameMarks, Marks, reviewMarks } from "./marks.ts";
import { type Notice, noticeOf, standingNotice } from "./notices.ts";
import Pause from "./Pause.svelte";
import Prompt from "./Prompt.svelte";
import Question from "./Question.svelte";
import Rack from "./Rack.svelte";
import Review from "./Review.svelte";

const NOTICE_MS = 2600;

const { view, game }: { view: View; game: GameView } = $props();

const hand = new Hand(untrack(() => game));
let table = $state<Table>();
let paused = $state(false);
let visibility = $state<DocumentVisibilityState>("visible");
let notice = $state.raw<Notice | null>(null);
// The pair that was drawn from a guess, so that the engine's answer does not draw it again.
let drawn: string | null = null;

const review = $derived(view.review);
const coins = $derived(view.summary.coins);
// A lesson speaks at a stalemate only if it has led there.
const guide = $derived(
  game.guide?.tool || (game.state === "playing" && game.hint?.verdict !== "lost")
    ? game.guide
    : null,
);
const halted = $derived(paused || journey.trouble !== null);
const running = $derived(
  journey.ready && game.clock.running && !halted && !view.waiting && visibility === "visible",
);
const selected = $derived((hand.guess ?? game).selected);
const words = $derived.by(() => {
  if (!journey.ready) return text.notices.starting;
  return review ? null : (notice?.words ?? standingNotice(game));
});
const marks = $derived.by(() => {
  if (halted) return new Marks();
  if (review) return reviewMarks(review);
  return gameMarks(game, selected, settings.lightKin, notice?.refusal ?? null);
});

$effect(() => {
  if (!running) return;
  hand.clock.start();
  return () => untrack(() => hand.clock.stop());
});

// Where the engine has stopped the clock, its reading is the true one.
$effect(() => {
  if (!game.clock.running) hand.clock.set(game.clock.elapsed_ms);
});

$effect(() => {
  if (!notice) return;
  const timer = setTimeout(() => (notice = null), NOTICE_MS);
  return () => clearTimeout(timer);
});

onMount(() =>
  journey.listen((events) => {
    events.forEach(show);
    hand.settle();
  }),
);

function show(event: Event): void {
  notice = noticeOf(event, game);
  if (event.event !== "matched" && event.event !== "blasted") return;
  const { pair, points } = event;
  if (drawn !== String(pair.tiles)) table?.clear(pair, event.event === "blasted");
  drawn = null;
  const end = pair.path.at(-1);
  if (end) table?.float(end, `+${points}`);
}

function tap(tile: number): void {
  if (game.state === "expired" || (view.waiting && view.waiting.errand !== "hint")) return;
  notice = null;
  const pair = hand.tap(game, tile);
  if (!pair) return;
  drawn = String(pair.tiles);
  table?.clear(pair);
}
</script>

<svelte:document bind:visibilityState={visibility} />

{#if game.mode === "torrent" && !review}
  <Flood leftMs={(game.clock.limit_ms ?? 0) - hand.clock.shown} />
{/if}
<Layout notice={words}>
  {#snippet hud()}
    <Hud {game} {review} {running} ms={hand.clock.shown} onpause={() => (paused = true)} />
  {/snippet}
  <Table
    bind:this={table}
    board={review?.board ?? game.board}
    glows={marks.glows}
    traces={marks.traces}
    gone={hand.guess?.cleared?.tiles}
    faceDown={halted}
    ontap={review ? undefined : tap}
  />
  {#snippet prompt()}
    {#if review}
      <Review {review} />
    {:else if game.asking}
      <Question asking={game.asking} {coins} onanswer={(answer) => hand.signal(answer)} />
    {:else if guide}
      <p class="slip guide" role="status" data-guide>{guide.words}</p>
    {:else}
      <Prompt
        {game}
        {coins}
        onuse={(tool) => hand.use(tool)}
        onbuyback={() => hand.signal("buy_back")}
      />
    {/if}
  {/snippet}
  {#snippet rack()}
    {#if !review && game.rack.length > 0}
      <Rack {game} onuse={(tool) => hand.use(tool)} />
    {/if}
  {/snippet}
</Layout>

{#if view.waiting}
  <Waiting waiting={view.waiting} oncancel={() => journey.send({ do: "cancel" })} />
{/if}
{#if paused}
  <Pause {game} onresume={() => (paused = false)} />
{:else if game.log && !review && !view.waiting}
  <Log {game} log={game.log} taleDue={view.summary.tale !== null} />
{/if}

<style>
.guide {
  place-content: center;
  min-height: 5.6rem;
  font-size: 1.15rem;
}
</style>
