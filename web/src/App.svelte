<script lang="ts">
import type { Component } from "svelte";
import type { Choice } from "#generated/protocol.ts";
import Sound from "./audio/Sound.svelte";
import { journey } from "./bridge/journey.svelte.ts";
import { offline } from "./bridge/offline.svelte.ts";
import Briefing from "./briefing/Briefing.svelte";
import WorldMap from "./map/WorldMap.svelte";
import { route } from "./route.svelte.ts";
import Collection from "./screens/Collection.svelte";
import Home from "./screens/Home.svelte";
import HowToPlay from "./screens/HowToPlay.svelte";
import Keys from "./screens/Keys.svelte";
import LastGame from "./screens/LastGame.svelte";
import Link from "./screens/Link.svelte";
import Settings from "./screens/Settings.svelte";
import Shop from "./screens/Shop.svelte";
import Statistics from "./screens/Statistics.svelte";
import Troubles from "./screens/Troubles.svelte";

const SHEETS = new Map<string, Component<{ onclose: () => void }>>([
  ["collection", Collection],
  ["how-to-play", HowToPlay],
  ["keys", Keys],
  ["settings", Settings],
  ["shop", Shop],
  ["statistics", Statistics],
]);
const COURSES = ["classic", "torrent", "zen", "daily"] as const;

const Sheet = $derived(SHEETS.get(route.screen));
const choice = $derived.by((): Choice | undefined => {
  const [, stage] = route.screen.match(/^stage\/(.*)/) ?? [];
  if (stage !== undefined) return { course: "campaign", stage: stage.toLowerCase() };
  const course = COURSES.find((course) => course === route.screen);
  return course && { course };
});

// Once the engine is up its files are in the browser's cache, so they are not fetched twice.
$effect(() => {
  if (journey.ready || journey.trouble) offline.keep();
});

// A new version reloads the page, so it waits until no game is on screen.
$effect(() => {
  const idle = route.screen === "" || journey.trouble?.kind === "newer_save";
  if (offline.updateReady && idle) offline.update();
});
</script>

{#if route.screen === "continue"}
  <LastGame />
{:else if route.screen === "zen" && route.query.has("seed")}
  {#key String(route.query)}
    <Link query={route.query} />
  {/key}
{:else if choice}
  {#key route.screen}
    <Briefing first={choice} />
  {/key}
{:else if route.screen === "map"}
  <WorldMap />
{:else if Sheet}
  <Sheet onclose={() => route.back()} />
{:else}
  <Home />
{/if}
<Troubles />
<Sound />
