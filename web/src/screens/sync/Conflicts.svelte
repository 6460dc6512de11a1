<!-- Games of one course that two devices went on with apart. -->
<script lang="ts">
import { app } from "../../bridge/app.svelte.ts";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { route } from "../../route.svelte.ts";
import { text as common } from "../../text/catalogue.ts";
import { text } from "../../text/sync.ts";

const { onclose }: { onclose: () => void } = $props();
const words = text.rivals;
const games = $derived(app.view?.unfinished.filter(({ rival }) => rival) ?? []);
let doubted = $state<string | null>(null);

function resume(slot: string): void {
  app.send({ do: "resume", slot });
  route.replace("continue");
}

function giveUp(slot: string): void {
  if (doubted === slot) app.send({ do: "give_up", slot });
  doubted = doubted === slot ? null : slot;
}
</script>

<Scroll title={words.title}>
  <p>{games.length > 0 ? words.why : words.none}</p>
  {#each games as game (game.slot)}
    <div class="buttons" data-rival>
      <button type="button" class="button main" onclick={() => resume(game.slot)}>
        {common.gameName(game)}
        <small>{common.unfinished(game)}</small>
      </button>
      <button
        type="button"
        class="button give-up"
        {@attach tapGuard(ASKED)}
        onclick={() => giveUp(game.slot)}
      >
        {doubted === game.slot ? words.sure : words.giveUp}
      </button>
    </div>
  {/each}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{common.back}</button>
  {/snippet}
</Scroll>

<style>
.give-up {
  flex-grow: 0;
}
</style>
