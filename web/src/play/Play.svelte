<!-- A game in play: the table, with the HUD, the rack and whatever the game has to say. -->
<script lang="ts">
import { onMount, untrack } from "svelte";
import type { Event, GameView, RackButton, View } from "#generated/protocol.ts";
import Landscape from "../art/landscapes/Landscape.svelte";
import { app } from "../bridge/app.svelte.ts";
import { gameKey } from "../keys.ts";
import { number } from "../locales/formats.ts";
import { formatMessage, t } from "../locales/index.ts";
import { language } from "../locales/language.svelte.ts";
import { raiseTapGuards } from "../parts/tap-guard.ts";
import Waiting from "../parts/Waiting.svelte";
import { settings } from "../settings.svelte.ts";
import Table from "../table/Table.svelte";
import { spoken } from "./announce.ts";
import Log from "./dialogs/Log.svelte";
import Pause from "./dialogs/Pause.svelte";
import Prompt from "./dialogs/Prompt.svelte";
import Question from "./dialogs/Question.svelte";
import Review from "./dialogs/Review.svelte";
import Flood from "./hud/Flood.svelte";
import Hud from "./hud/Hud.svelte";
import Rack from "./hud/Rack.svelte";
import { TableInput } from "./input.svelte.ts";
import Layout from "./Layout.svelte";
import { gameMarks, Marks, reviewMarks } from "./marks.ts";
import { type Notice, noticeOf, standingNotice } from "./notices.ts";
import { AWAY_MS, keepAwake } from "./wake-lock.ts";

const NOTICE_MS = 2600;
const TOOL_KEYS: Record<string, RackButton> = {
  h: "hint",
  s: "shuffle",
  u: "undo",
  f: "firecracker",
  r: "rewind",
  y: "redo",
};

const { view, game, startPaused }: { view: View; game: GameView; startPaused: boolean } = $props();

const input = new TableInput(untrack(() => game));
let table = $state<Table>();
let paused = $state<"menu" | "keys" | null>(
  untrack(() => (startPaused || game.paused ? "menu" : null)),
);
// What a screen reader was last told. It is a new object each time, so that the same words can be
// said twice, and a change of language clears it.
let said = $derived.by(() => {
  void language.current;
  return { words: "" };
});
let visibility = $state<DocumentVisibilityState>("visible");
let away = $state(false);
let notice = $state.raw<Notice | null>(null);
// The pair that was drawn from a guess, so that the engine's answer does not draw it again.
let drawn: string | null = null;

const review = $derived(view.review);
const streak = $derived(game.combo?.streak ?? 0);
const backdrop = $derived(game.backdrop);
const coins = $derived(view.summary.coins);
const halted = $derived(paused !== null || app.trouble !== null);
// The clock waits while a question is read, so the faces are hidden as in a pause.
const hidden = $derived(halted || game.asking !== null);
const running = $derived(
  app.ready && game.clock.running && !hidden && !view.waiting && visibility === "visible",
);
const awake = $derived(
  (game.outcome === "playing" || review !== null) && !halted && !away && visibility === "visible",
);
const scene = $derived([paused, game.state, game.asking?.tool, !review, !view.waiting].join());
const moves = $derived(`${game.pairs_off} ${review?.step} ${halted} ${visibility}`);
const selected = $derived((input.guess ?? game).selected);
const words = $derived.by(() => {
  if (!app.ready) return t("notice.starting");
  if (review) return null;
  const shown = notice?.message ?? standingNotice(game);
  return shown && formatMessage(shown);
});
const marks = $derived.by(() => {
  if (hidden) return new Marks();
  if (review) return reviewMarks(review);
  return gameMarks(game, selected, settings.lightKin, notice?.refusal ?? null);
});

$effect(() => {
  if (!running) return;
  input.clock.start();
  return () => untrack(() => input.clock.stop());
});

// Where the engine has stopped the clock, its reading is the true one.
$effect(() => {
  if (!game.clock.running) input.clock.set(game.clock.elapsed_ms);
});

// The save remembers a pause, for a reload. Leaving the table ends it.
const isPaused = $derived(paused !== null);
$effect(() => {
  if (!isPaused) return;
  untrack(() => input.signal("pause"));
  return () => untrack(() => input.signal("unpause"));
});

// The browser drops the lock when the page is hidden, so it is taken again on the way back.
$effect(() => (awake ? keepAwake() : undefined));

$effect(() => {
  void moves;
  away = false;
  const timer = setTimeout(() => (away = true), AWAY_MS);
  return () => clearTimeout(timer);
});

$effect(() => {
  void scene;
  if (!isPaused) raiseTapGuards();
});

$effect(() => {
  if (!notice) return;
  const timer = setTimeout(() => (notice = null), NOTICE_MS);
  return () => clearTimeout(timer);
});

const hinted = $derived(String(game.hint?.pair.tiles ?? ""));
$effect(() => {
  const hint = hinted && untrack(() => game.hint);
  // On a lost table the prompt is read out instead.
  if (!hint || hint.verdict === "lost") return;
  untrack(() => {
    const [first = "", second = ""] = table?.namesOf(hint.pair.tiles) ?? [];
    said = { words: t("spoken.hinted", { first, second }) };
    table?.pointAt(hint.pair);
  });
});

onMount(() => {
  if (game.clock.elapsed_ms === 0) table?.lay();
});

onMount(() =>
  app.listen((events) => {
    events.forEach(show);
    input.settle();
  }),
);

function show(event: Event): void {
  notice = noticeOf(event, game);
  const words = spoken(event, game);
  if (words) said = { words };
  if (["dealt", "shuffled", "rewound"].includes(event.event)) table?.lay();
  if (event.event !== "matched" && event.event !== "blasted") return;
  const { pair, points } = event;
  if (drawn !== String(pair.tiles))
    table?.clear(pair, event.event === "blasted" ? "blast" : { streak });
  drawn = null;
  const end = pair.path.at(-1);
  if (end) table?.float(end, `+${number(points)}`);
}

function tap(tile: number): void {
  if (game.state === "expired" || (view.waiting && view.waiting.task !== "hint")) return;
  notice = null;
  const pair = input.tap(game, tile);
  if (!pair) return;
  drawn = String(pair.tiles);
  table?.clear(pair, { streak });
}

function stepBack(): void {
  if (review) app.send({ do: "end_review" });
  else input.signal(game.asking ? "decline" : "put_down");
}

function shortcut(event: KeyboardEvent): void {
  const key = gameKey(event) ?? "";
  const tool = TOOL_KEYS[key];
  if (event.repeat || halted) return;
  if (key === "p" || key === "?") paused = key === "p" ? "menu" : "keys";
  else if (key === "Escape") stepBack();
  else if (key === "o") said = { words: "" };
  else if (tool && !review && game.rack.length > 0) input.use(tool);
}
</script>

<svelte:window onkeydown={shortcut} />
<svelte:document bind:visibilityState={visibility} />

{#if backdrop && backdrop !== "flood"}
  <Landscape river={backdrop} still={halted} />
{:else if backdrop && !review}
  <Flood leftMs={(game.clock.limit_ms ?? 0) - input.clock.shown} {running} />
{/if}
<Layout notice={words} prompting={Boolean(review ?? game.asking ?? game.guide ?? game.prompt)}>
  {#snippet hud()}
    <Hud {game} {review} {running} ms={input.clock.shown} onpause={() => (paused = "menu")} />
  {/snippet}
  <Table
    bind:this={table}
    board={review?.board ?? game.board}
    glows={marks.glows}
    traces={marks.traces}
    gone={input.guess?.cleared?.tiles}
    faceDown={hidden}
    ontap={review ? undefined : tap}
  />
  {#snippet prompt()}
    {#if review}
      <Review {review} namesOf={({ tiles }) => table?.namesOf(tiles) ?? []} />
    {:else if game.asking}
      <Question asking={game.asking} {coins} onanswer={(answer) => input.signal(answer)} />
    {:else if game.guide}
      <p class="slip guide" role="status" data-guide>{formatMessage(game.guide.words)}</p>
    {:else if game.prompt}
      <Prompt {game} prompt={game.prompt} {input} />
    {/if}
  {/snippet}
  {#snippet rack()}
    {#if !review && game.rack.length > 0}
      <Rack {game} onuse={(tool) => input.use(tool)} />
    {/if}
  {/snippet}
</Layout>

<div class="unseen" aria-live="polite" aria-atomic="true" data-spoken>
  {#key said}
    <p>
      {said.words}
      {t("spoken.counter", { pairs: game.pairs.length, tiles: game.board.tiles.length })}
    </p>
  {/key}
</div>
{#if view.waiting}
  <Waiting waiting={view.waiting} oncancel={() => app.send({ do: "cancel" })} />
{/if}
{#if paused}
  <Pause {game} first={paused} onresume={() => (paused = null)} />
{:else if game.log && !review && !view.waiting}
  <Log {game} log={game.log} />
{/if}

<style>
.unseen {
  position: fixed;
  top: 0;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
.guide {
  place-content: center;
  min-height: 5.6rem;
  font-size: 1.15rem;
}
</style>
