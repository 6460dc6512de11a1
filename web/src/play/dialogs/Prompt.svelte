<!-- The ways on from a stalemate, a defeat or the hint's warning. The table stays in sight. -->
<script lang="ts">
import type { Button, GameView, Prompt } from "#generated/protocol.ts";
import { formatMessage, t } from "../../locales/index.ts";
import { ASKED, tapGuard, UNASKED } from "../../parts/tap-guard.ts";
import type { TableInput } from "../input.svelte.ts";
import Buttons from "./Buttons.svelte";

const { game, prompt, input }: { game: GameView; prompt: Prompt; input: TableInput } = $props();
const cause = $derived(prompt.cause);

// Retry ends the game, so it takes a second tap. A new prompt starts from the first again.
let retrying = $derived.by(() => {
  void cause;
  return false;
});

function press(button: Button): void {
  if (button.does === "use") input.use(button.tool);
  if (button.does === "buy_back" || button.does === "drop_limit") input.signal(button.does);
  if (button.does === "play_on") input.signal("ignore_warning");
  if (button.does === "ask_retry") retrying = true;
}
</script>

<section class="slip" data-prompt={cause} data-result={game.outcome === "lost" ? "lost" : null}>
  <h2>{t(`prompt.${cause}.title`)}</h2>
  <p role="alert">
    {#if retrying}
      {formatMessage(game.retry.question)}
    {:else}
      {t(`prompt.${cause}.detail`)}
      {#if prompt.coins !== null}
        <span class="purse">{t("common.balance", { coins: prompt.coins })}</span>
      {/if}
    {/if}
  </p>
  {#key `${cause} ${retrying}`}
    {#if retrying}
      <div class="buttons">
        <Buttons buttons={game.retry.buttons} guard={tapGuard(ASKED)} />
        <button type="button" class="button" onclick={() => (retrying = false)}>
          {t("common.back")}
        </button>
      </div>
    {:else}
      <div class="buttons" {@attach tapGuard(cause === "will_jam" ? ASKED : UNASKED)}>
        <Buttons buttons={prompt.buttons} onpress={press} />
      </div>
    {/if}
  {/key}
</section>

<style>
.purse {
  display: block;
}
.buttons :global(.button) {
  padding-inline: 0.5rem;
  font-size: 1rem;
}
</style>
