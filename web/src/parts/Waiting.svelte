<!-- Work that the player waits for. Quick work ends before this shows. -->
<script lang="ts">
import type { Waiting } from "#generated/protocol.ts";
import { picture } from "../art/images.ts";
import { app } from "../bridge/app.svelte.ts";
import { t } from "../locales/index.ts";
import Launching from "./Launching.svelte";

/** With no `waiting`, it is the engine's start that is awaited. */
const { waiting, oncancel }: { waiting?: Waiting | null; oncancel?: () => void } = $props();
</script>

<div class="slip" role="status" data-waiting={waiting?.task ?? "engine"}>
  <img src={picture("compass")} alt="">
  <p>
    {waiting ? t(`waiting.${waiting.task}`) : t("loading.title")}
    {#if waiting && waiting.steps > 1}
      <small>{t("waiting.steps", waiting)}</small>
    {/if}
  </p>
  {#if !waiting}
    <div aria-live="off"><Launching /></div>
    {#if app.fetched.share < 1}
      <a class="button" href="#/how-to-play">{t("how_to_play.title")}</a>
    {/if}
  {/if}
  {#if waiting && oncancel}
    <button type="button" class="button" onclick={oncancel}>{t("common.cancel")}</button>
  {/if}
</div>

<style>
.slip {
  position: fixed;
  inset: 0;
  z-index: 2;
  place-items: center;
  width: min(14rem, 100%);
  height: fit-content;
  /* WebKit otherwise stretches the rows, and the slip with them. */
  align-content: center;
  margin: auto;
  animation: arrive 0.2s 0.35s backwards;
}
small {
  display: block;
  color: var(--faded-ink);
}
img {
  width: 3rem;
}
@media (prefers-reduced-motion: no-preference) {
  img {
    animation: swing 1.1s ease-in-out infinite alternate;
  }
}
@keyframes swing {
  from {
    rotate: -35deg;
  }
  to {
    rotate: 35deg;
  }
}
</style>
