<script lang="ts">
import { type Component, onMount, untrack } from "svelte";
import { app } from "./bridge/app.svelte.ts";
import { offline } from "./bridge/offline.svelte.ts";
import { lastStart } from "./bridge/python/last-start.ts";
import { warnings } from "./bridge/warnings.svelte.ts";
import { t } from "./locales/index.ts";
import { language } from "./locales/language.svelte.ts";
import { useLanguage, wantedLanguage } from "./locales/loading.ts";
import Waiting from "./parts/Waiting.svelte";
import { route } from "./route.svelte.ts";
import Home from "./screens/Home.svelte";
import Troubles from "./screens/Troubles.svelte";

// A return is over sooner than this, and laying out a waiting sign would only hold it up.
const QUICK_MS = 300;
// Long enough to draw a first table, and to answer the taps that were made during the start.
const FIRST_TAPS_MS = 1000;

/** They settle when the save, and the last table's bitmaps, have been read. */
const { read, drawn }: { read: Promise<void>; drawn: Promise<void> | undefined } = $props();

let Screens = $state.raw<Component>();
let slow = $state(lastStart.get() !== "worked");
setTimeout(() => (slow = true), QUICK_MS);

onMount(async () => {
  try {
    if (route.screen === "") await pageLoaded();
    const screens = await import("./Screens.svelte");
    await drawn;
    Screens = screens.default;
  } catch (error) {
    app.trouble = { kind: "engine", error: String(error) };
    return;
  }
  await read;
  app.launch(route.atTable);
});

async function pageLoaded(): Promise<void> {
  if (document.readyState !== "complete") {
    await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  }
  await document.fonts.ready;
}

const idle = $derived(app.ready && !app.view?.waiting);
$effect(() => {
  if (!idle) return;
  const timer = setTimeout(() => (app.underWay = true), FIRST_TAPS_MS);
  return () => clearTimeout(timer);
});

// Once the engine is up its files are in the browser's cache, so they are not fetched twice.
// A start that fails is not kept, but a copy that is already kept goes on looking for updates.
$effect(() => {
  if (app.underWay || (app.trouble && offline.isKept)) offline.keep();
});

// A new version reloads the page, so it waits until no game is on screen.
$effect(() => {
  const resting = route.screen === "" || app.trouble?.kind === "newer_save";
  if (offline.update && resting) void app.stored.then(() => offline.moveOn());
});

$effect(() => {
  if (warnings.unread.has("needs_update")) offline.lookForUpdate();
});

// Another tab of this player may have chosen a language.
$effect(() => {
  const tag = wantedLanguage();
  if (tag !== untrack(() => language.current.tag)) useLanguage(tag).catch(() => {});
});

$effect(() => {
  if (app.ready) offline.keepToo(language.current.tag);
});

$effect(() => {
  document.title = t("app.name");
});
</script>

{#if route.screen === ""}
  <Home />
{:else if !Screens && !app.trouble && slow}
  <Waiting />
{/if}
{#if Screens}
  <Screens />
{/if}
<Troubles />
