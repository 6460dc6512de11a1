<!-- Games that conflict after a sync: two devices each played on in the same mode. -->
<script lang="ts">
import { app } from "../../bridge/app.svelte.ts";
import { formatMessage, t } from "../../locales/index.ts";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { route } from "../../route.svelte.ts";

const { onclose }: { onclose: () => void } = $props();
const games = $derived(app.view?.unfinished.filter(({ conflict }) => conflict) ?? []);
let confirming = $state<string | null>(null);

function resume(slot: string): void {
  app.send({ do: "resume", slot });
  route.replace("continue");
}

function giveUp(slot: string): void {
  if (confirming === slot) app.send({ do: "give_up", slot });
  confirming = confirming === slot ? null : slot;
}
</script>

<Scroll title={t("conflicts.title")}>
  <p>{games.length > 0 ? t("conflicts.why") : t("conflicts.none")}</p>
  {#each games as game (game.slot)}
    <div class="buttons" data-rival>
      <button type="button" class="button main" onclick={() => resume(game.slot)}>
        {formatMessage(game.title)}
        <small>{formatMessage(game.progress)}</small>
      </button>
      <button
        type="button"
        class="button give-up"
        {@attach tapGuard(ASKED)}
        onclick={() => giveUp(game.slot)}
      >
        {confirming === game.slot ? t("conflicts.sure") : t("conflicts.give_up")}
      </button>
    </div>
  {/each}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common.back")}</button>
  {/snippet}
</Scroll>

<style>
.give-up {
  flex-grow: 0;
}
</style>
