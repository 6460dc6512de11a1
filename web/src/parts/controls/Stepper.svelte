<!-- Steps back and forth through a game. -->
<script lang="ts">
import type { ReviewView } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";
import Arrow from "./Arrow.svelte";

const { review, onstep }: { review: ReviewView; onstep: (step: number) => void } = $props();
</script>

{#snippet arrow(name: string, by: -1 | 1, end: number)}
  <Arrow {name} {by} disabled={review.step === end} onclick={() => onstep(review.step + by)} />
{/snippet}

<div>
  {@render arrow(t("review.previous"), -1, 0)}
  <input
    type="range"
    aria-label={t("review.slider")}
    max={review.last_step}
    value={review.step}
    oninput={({ currentTarget }) => onstep(currentTarget.valueAsNumber)}
  >
  {@render arrow(t("review.next"), 1, review.last_step)}
</div>

<style>
div {
  display: flex;
  gap: 0.3rem;
}
input {
  flex: 1;
  min-width: 0;
  accent-color: var(--cinnabar);
  color-scheme: light;
}
</style>
