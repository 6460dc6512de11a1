<!-- Every screen but home, and the sound. They load after the first screen. -->
<script lang="ts">
import type { Component } from "svelte";
import type { Choice } from "#generated/protocol.ts";
import Sound from "./audio/Sound.svelte";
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
{:else if route.screen !== ""}
  <Home />
{/if}
<Sound />
