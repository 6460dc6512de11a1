<!-- `#/players`: who is playing, and with a step after it a change to the players. -->
<script lang="ts">
import { t } from "../locales/index.ts";
import Back from "../parts/controls/Back.svelte";
import Problem from "../parts/Problem.svelte";
import Scroll from "../parts/Scroll.svelte";
import { Request } from "../sync/request.svelte.ts";
import { bring, switchTo } from "./changes.ts";
import { family } from "./family.svelte.ts";
import { household, nameOf } from "./household.svelte.ts";
import Question from "./Question.svelte";
import Step, { isStep } from "./Step.svelte";
import { findUnlisted } from "./upkeep.ts";

const { step }: { step: string | undefined } = $props();
const request = new Request();
const undecided = $derived(family.question === "who");
const listed = $derived(
  household.players.filter(({ id }) => !undecided || id !== household.player.id),
);

void findUnlisted();
$effect(() => {
  // Without the server, this browser's own players are still there.
  if (family.isHere) family.list().catch(() => {});
});
</script>

{#snippet choice(name: string, playing: boolean, choose: () => Promise<void>)}
  <button
    type="button"
    class={["button", "player", { main: playing }]}
    onclick={() => request.make(choose)}
  >
    <bdi>{name}</bdi>
    {#if playing}
      <small>{t("players.playing")}</small>
    {/if}
  </button>
{/snippet}

{#if isStep(step)}
  {#key step}
    <Step {step} />
  {/key}
{:else}
  <Scroll title={t("players.title")} roomy={!undecided}>
    <div class={{ halves: !undecided, one: undecided }}>
      <div data-players="list">
        {#if undecided}
          <Question />
        {:else}
          <h2>{t("players.who")}</h2>
        {/if}
        {#each listed as player (player.id)}
          {@render choice(nameOf(player), player.id === household.player.id, () =>
            switchTo(player.id),
          )}
        {/each}
        {#if !undecided}
          {#each family.elsewhere as kept (kept.id)}
            {@render choice(nameOf(kept), false, () => bring(kept))}
          {/each}
          <a class="button" href="#/players/new">{t("players.add")}</a>
        {/if}
        <Problem problem={request.problem} />
      </div>
      {#if !undecided}
        <div>
          <h2>{t("players.for", { name: nameOf(household.player) })}</h2>
          <div class="buttons">
            <a class="button" href="#/players/rename">{t("players.rename")}</a>
            <a class="button" href="#/players/again">{t("players.again")}</a>
            <a class="button" href="#/players/delete">{t("players.delete")}</a>
          </div>
          {#if listed.length + family.elsewhere.length > 1}
            <p class="aside">{t("players.choose_first")}</p>
          {/if}
        </div>
      {/if}
    </div>
    {#snippet footer()}
      <Back />
    {/snippet}
  </Scroll>
{/if}

<style>
h2 {
  font-size: 1.25rem;
}
h2,
bdi {
  overflow-wrap: anywhere;
}
.player {
  min-height: 3.4rem;
  font-size: 1.3rem;
}
.player:not(.main) {
  background: #fff7e0;
  color: var(--ink);
}
.one > div {
  display: grid;
  gap: 0.7rem;
}
</style>
