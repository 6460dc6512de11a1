<!-- What a player has to settle before `four-rivers play` can keep their journey. -->
<script lang="ts">
import { t } from "../locales/index.ts";
import Problem from "../parts/Problem.svelte";
import { ASKED, tapGuard } from "../parts/tap-guard.ts";
import { route } from "../route.svelte.ts";
import { Request } from "../sync/request.svelte.ts";
import type { KeptPlayer } from "../sync/server.ts";
import { bring } from "./changes.ts";
import { family, hasPlayed } from "./family.svelte.ts";
import { household, nameOf } from "./household.svelte.ts";
import { newId } from "./roster.ts";

const request = new Request();
/** A merge cannot be undone, so what was played here goes to this player only after a yes. */
let merging = $state.raw<KeptPlayer>();

async function become({ id, name }: KeptPlayer): Promise<void> {
  await family.become(id, name ?? undefined);
  if (route.screen === "players") route.replace("");
}

async function choose(kept: KeptPlayer): Promise<void> {
  if (await hasPlayed()) merging = kept;
  else await become(kept);
}
</script>

<div data-players="question">
  {#if family.question === "deleted"}
    <p>{t("players.deleted_elsewhere", { name: nameOf(household.player) })}</p>
    <button type="button" class="button" onclick={() => request.make(() => family.become(newId()))}>
      {t("players.keep")}
    </button>
    <a class="button" href="#/players/delete">{t("players.delete")}</a>
  {:else if merging}
    {const kept = $derived(merging)}
    <p tabindex="-1" {@attach (words) => words.focus()}>
      {t("players.merge.question", { name: nameOf(kept) })}
    </p>
    <button
      type="button"
      class="button"
      {@attach tapGuard(ASKED)}
      onclick={() => request.make(() => become(kept))}
    >
      {t("players.merge.yes")}
    </button>
    <button
      type="button"
      class="button"
      {@attach tapGuard(ASKED)}
      onclick={() => request.make(() => bring(kept))}
    >
      {t("players.merge.no")}
    </button>
    <button type="button" class="button" onclick={() => (merging = undefined)}>
      {t("common.cancel")}
    </button>
  {:else}
    <h2>{t("players.who")}</h2>
    <div class="buttons">
      {#each family.elsewhere as kept (kept.id)}
        <button type="button" class="button main" onclick={() => request.make(() => choose(kept))}>
          <bdi>{nameOf(kept)}</bdi>
        </button>
      {/each}
    </div>
    <a class="button" href="#/players/new">{t("players.new")}</a>
  {/if}
  <Problem problem={request.problem} />
</div>

<style>
[data-players] {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  overflow-wrap: anywhere;
}
.main {
  min-width: 40%;
  font-size: 1.2rem;
}
p {
  outline: 0;
}
</style>
