<!-- The game last played, once the engine has it on the table. -->
<script lang="ts">
import { untrack } from "svelte";
import { journey } from "../bridge/journey.svelte.ts";
import Scroll from "../parts/Scroll.svelte";
import Waiting from "../parts/Waiting.svelte";
import Play from "../play/Play.svelte";
import { route } from "../route.svelte.ts";
import { courier } from "../sync/courier.svelte.ts";
import { text } from "../text/catalogue.ts";
import { elsewhere } from "../text/warnings.ts";

const view = $derived(journey.view);
const changing = $derived(
  view?.waiting?.errand === "deal" ||
    journey.pending.some((command) => ["start", "follow_link", "resume"].includes(command.do)),
);

// Only what happens to the table while it is on screen needs a word.
journey.elsewhere = null;

$effect(() => {
  const empty = journey.ready && !changing && !view?.game;
  if (empty && !courier.expecting && !journey.elsewhere) route.replace("");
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
{:else if journey.elsewhere && !changing}
  {const [title, words] = $derived(elsewhere[journey.elsewhere])}
  <Scroll {title}>
    <p data-elsewhere={journey.elsewhere}>{words}</p>
    {#snippet footer()}
      <a class="button main" href="#/">{text.home}</a>
    {/snippet}
  </Scroll>
{:else if !journey.trouble}
  <Waiting waiting={view?.waiting} oncancel={cancel} />
{/if}
