<script lang="ts">
import type { GameView } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import { t } from "../../locales/index.ts";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { route } from "../../route.svelte.ts";
import { settings } from "../../settings.svelte.ts";
import CostButton from "./CostButton.svelte";

/** `main` is false where another button is the likelier next step. */
const { game, main = true }: { game: GameView; main?: boolean } = $props();
const repeatCost = $derived(game.repeat_forfeits && t(`retry.forfeit.${game.repeat_forfeits}`));
// A finished game has nothing left to lose, and its Log has a guard of its own.
const finished = $derived(game.log !== null);
const guard = $derived(finished ? undefined : tapGuard(ASKED));

function retry(same_deal: boolean): void {
  app.send({ do: "retry", same_deal, relaxed: settings.relaxed });
  // A link's address would bring its own deal back on a reload.
  if (!same_deal) route.replace("continue");
}
</script>

<CostButton
  label={game.fixed ? t("retry.again") : t("retry.fresh")}
  cost={game.fixed ? repeatCost : null}
  {main}
  onclick={() => retry(false)}
  {@attach guard}
/>
{#if !game.fixed}
  <CostButton
    label={t("retry.same")}
    cost={repeatCost}
    onclick={() => retry(true)}
    {@attach guard}
  />
{/if}
