<!-- A word on keeping the player's progress. It stands in its screen, and covers nothing. -->
<script lang="ts">
import { t } from "../locales/index.ts";
import { notice } from "./notice.svelte.ts";
</script>

{#if notice.due}
  {const topic = $derived(notice.due)}
  <div class="slip" data-notice={topic}>
    <p>{t(`${topic}.notice`)}</p>
    <div class="buttons">
      <button type="button" class="button" onclick={() => notice.told(topic)}>
        {t("keep.decline")}
      </button>
      <a class="button" href="#/settings?{topic}">
        {t(topic === "keep" ? "keep.show_how" : "bring.title")}
      </a>
    </div>
  </div>
{/if}

<style>
.slip {
  grid-column: 1 / -1;
  background: #fff7e0;
  box-shadow: inset 0 0 0 0.15rem rgb(168 50 31 / 0.55);
}
</style>
