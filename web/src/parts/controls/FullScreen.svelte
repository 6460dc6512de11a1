<!-- Absent where the browser offers none, as on an iPhone. -->
<script lang="ts">
import { t } from "../../locales/index.ts";
import Switch from "./Switch.svelte";

let filling = $state<Element | null>(document.fullscreenElement);

function flip(): void {
  const change = filling ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // If the browser refuses, the switch simply stays as it was.
  change.catch(() => {});
}
</script>

<svelte:document bind:fullscreenElement={filling} />

{#if document.fullscreenEnabled}
  <Switch on={filling !== null} words={t("settings.full_screen")} onflip={flip} />
{/if}
