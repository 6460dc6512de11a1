<script lang="ts">
import { journey } from "./bridge/journey.svelte.ts";
import { offline } from "./bridge/offline.svelte.ts";
import { route } from "./route.svelte.ts";
import Briefing from "./screens/Briefing.svelte";
import Home from "./screens/Home.svelte";
import HowToPlay from "./screens/HowToPlay.svelte";
import LastGame from "./screens/LastGame.svelte";
import Link from "./screens/Link.svelte";
import Troubles from "./screens/Troubles.svelte";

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
{:else if route.screen === "zen" && route.seed !== null}
  {#key route.seed}
    <Link seed={route.seed} />
  {/key}
{:else if route.screen === "zen"}
  <Briefing modes={["zen"]} />
{:else if route.screen === "classic"}
  <Briefing modes={["timed", "stopwatch"]} />
{:else if route.screen === "how-to-play"}
  <HowToPlay onclose={() => route.replace("")} />
{:else}
  <Home />
{/if}
<Troubles />
