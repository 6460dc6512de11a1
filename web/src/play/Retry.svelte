<script lang="ts">
import type { GameView } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import { route } from "../route.svelte.ts";
import { settings } from "../settings.svelte.ts";
import { text } from "../text/catalogue.ts";

/** `main` is false where another button is the likelier next step. */
const { game, main = true }: { game: GameView; main?: boolean } = $props();

function retry(same_deal: boolean): void {
  journey.send({ do: "retry", same_deal, relaxed: settings.relaxed });
  // A link's address would bring its own deal back on a reload.
  if (!same_deal) route.replace("continue");
}
</script>

<button type="button" class={["button", { main }]} onclick={() => retry(false)}>
  {game.fixed ? text.retry.again : text.retry.fresh}
</button>
{#if !game.fixed}
  <button type="button" class="button" onclick={() => retry(true)}>{text.retry.same}</button>
{/if}
