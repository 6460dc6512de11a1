<!-- A progress bar for the engine's download and start. -->
<script lang="ts">
import { app } from "../bridge/app.svelte.ts";
import { t } from "../locales/index.ts";

// Starting Python is the last stretch of the bar.
const STARTING = 0.15;

const words = $derived.by(() => {
  const { share, bytes } = app.fetched;
  if (share === 1) return t("loading.starting");
  if (bytes === null) return t("loading.connecting");
  const megabytes = (share: number) => Math.round((share * bytes) / 1e5) / 10;
  return t("loading.fetched", { come: megabytes(share), all: megabytes(1) });
});
</script>

{#if !app.ready && !app.trouble}
  <label>
    <progress value={app.fetched.share * (1 - STARTING)}></progress>
    <small>{words}</small>
  </label>
{/if}

<style>
label {
  display: grid;
  justify-items: center;
  gap: 0.2rem;
}
progress {
  width: min(10rem, 70vw);
  height: 0.35rem;
  overflow: hidden;
  border: 0;
  border-radius: 1rem;
  background: rgb(20 11 9 / 0.55);
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: linear-gradient(90deg, #2c8a72, #8fe3c4);
}
progress::-moz-progress-bar {
  background: linear-gradient(90deg, #2c8a72, #8fe3c4);
}
</style>
