<!-- Home's word on who is playing, which leads to the players screen. It covers nothing. -->
<script lang="ts">
import { t } from "../locales/index.ts";
import { focusIsLost } from "../parts/place.ts";
import { household, nameOf } from "./household.svelte.ts";

let asked = false;
$effect(() => {
  asked ||= Boolean(household.question);
});

/** The button that answered the question has gone with it. */
function takeFocus(link: HTMLElement): void {
  if (asked && focusIsLost()) link.focus();
}
</script>

{#if household.question}
  <section class="slip"><household.question /></section>
{:else}
  <a href="#/players" data-players="playing" {@attach takeFocus}>
    <bdi>{nameOf(household.player)}</bdi>
    <u>{t("players.change")}</u>
  </a>
{/if}

<style>
section,
a {
  grid-column: 1 / -1;
}
/* On a short screen, the sign that the engine is starting reaches down to here. */
section {
  position: relative;
}
a {
  display: flex;
  flex-wrap: wrap;
  place-self: center;
  align-items: center;
  justify-content: center;
  gap: 0 0.7rem;
  min-height: 2.75rem;
  padding: 0 1rem;
  border-radius: 1.4rem;
  background: rgb(10 6 6 / 0.75);
  text-decoration: none;
}
/* The titles' face: a third font would hold up the first screen. */
bdi {
  color: var(--pale-gold);
  font-family: var(--display);
  font-size: 1.1rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
