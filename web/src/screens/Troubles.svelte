<script lang="ts">
import { app } from "../bridge/app.svelte.ts";
import { warnings } from "../bridge/warnings.svelte.ts";
import { t } from "../locales/index.ts";
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import { household } from "../players/household.svelte.ts";
import { route } from "../route.svelte.ts";

// One player's save must not lock the others out.
const escapable = $derived(household.players.length > 1 && app.trouble?.kind !== "deleted");
const trouble = $derived(escapable && route.screen === "players" ? null : app.trouble);
// News of an update can wait until the player leaves the table.
const warning = $derived(
  [...warnings.unread].find((warning) => warning !== "needs_update" || !route.atTable),
);
</script>

{#if trouble}
  <Modal>
    <Scroll title={t(`trouble.${trouble.kind}.title`)}>
      <p data-trouble={trouble.kind}>{t(`trouble.${trouble.kind}.detail`)}</p>
      {#if trouble.cause}
        <small>{t(`trouble.engine.cause.${trouble.cause}`)}</small>
      {:else if trouble.error}
        <small>{trouble.error.trim().split("\n").at(-1)}</small>
      {/if}
      {#snippet footer()}
        {#if escapable}
          <a class="button" href="#/players">{t("players.change")}</a>
        {/if}
        <button type="button" class="button main" onclick={() => location.reload()}>
          {t(`trouble.${trouble.kind}.action`)}
        </button>
      {/snippet}
    </Scroll>
  </Modal>
{:else if warning}
  <div class="slip" role="alert" data-warning={warning}>
    <p>{t(`warning.${warning}`)}</p>
    <button type="button" class="button" onclick={() => warnings.unread.delete(warning)}>
      {t("common.dismiss")}
    </button>
  </div>
{/if}

<style>
small {
  color: var(--faded-ink);
  overflow-wrap: anywhere;
  user-select: text;
}
.slip {
  position: fixed;
  inset: 0.4rem 0.4rem auto;
  z-index: 3;
  grid-template-columns: 1fr auto;
  align-items: center;
  max-width: 34rem;
  margin: auto;
}
</style>
