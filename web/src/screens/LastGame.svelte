<!-- The game last played, once the engine has it on the table. -->
<script lang="ts">
import { untrack } from "svelte";
import { journey } from "../bridge/journey.svelte.ts";
import Waiting from "../parts/Waiting.svelte";
import Play from "../play/Play.svelte";
import { route } from "../route.svelte.ts";
import { courier } from "../sync/courier.svelte.ts";

const view = $derived(journey.view);
const changing = $derived(
  view?.waiting?.errand === "deal" ||
    journey.pending.some((command) => ["start", "follow_link", "resume"].includes(command.do)),
);

$effect(() => {
  if (journey.ready && !changing && !view?.game && !courier.expecting) route.replace("");
});

// A clock that is running on another device should not run here as well, unwatched.
let goesOnElsewhere = $state(false);
let overtaken = journey.overtaken;
$effect.pre(() => {
  const timed = view?.game?.mode !== "zen";
  goesOnElsewhere = journey.overtaken > overtaken && timed && !untrack(() => courier.expecting);
  overtaken = journey.overtaken;
});

function cancel(): void {
  journey.send({ do: "cancel" });
  route.replace("");
}
</script>

{#if view?.game && !changing}
  {#key `${view.game.id} ${journey.overtaken}`}
    <Play {view} game={view.game} startPaused={goesOnElsewhere} />
  {/key}
{:else if !journey.trouble}
  <Waiting waiting={view?.waiting} oncancel={cancel} />
{/if}
