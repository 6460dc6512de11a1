<!-- The game last played, once the engine has it on the table. -->
<script lang="ts">
import { journey } from "../bridge/journey.svelte.ts";
import Waiting from "../parts/Waiting.svelte";
import Play from "../play/Play.svelte";
import { route } from "../route.svelte.ts";

const view = $derived(journey.view);
const changing = $derived(
  view?.waiting?.errand === "deal" ||
    journey.pending.some((command) => ["start", "follow_link", "resume"].includes(command.do)),
);

$effect(() => {
  if (journey.ready && !changing && !view?.game) route.replace("");
});

function cancel(): void {
  journey.send({ do: "cancel" });
  route.replace("");
}
</script>

{#if view?.game && !changing}
  {#key view.game.id}
    <Play {view} game={view.game} />
  {/key}
{:else if !journey.trouble}
  <Waiting waiting={view?.waiting} oncancel={cancel} />
{/if}
