<!-- A stage's place, story and layout, and the player's best on it. -->
<script lang="ts">
import type { Outline as OutlineView, StageBrief } from "#generated/protocol.ts";
import Medals from "../../parts/figures/Medals.svelte";
import { text } from "../../text/catalogue.ts";
import Outline from "./Outline.svelte";

const { stage, outline }: { stage: StageBrief; outline: OutlineView } = $props();
const words = text.briefing;
const labels = $derived([
  text.place(stage),
  ...(stage.landmark ? [words.landmarks[stage.landmark]] : []),
  ...outline.obstacles.map((obstacle) => words.obstacles[obstacle]),
]);
</script>

<p class="aside">{labels.join(" · ")}</p>
<Outline {outline} />
<p class="story">{stage.story}</p>
{#if stage.score !== null}
  <p class="best"><Medals count={stage.medals} />{words.best(stage.score)}</p>
{/if}

<style>
.story {
  font-size: 1.05rem;
}
.best {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.5rem;
  font-size: 1.1rem;
  font-weight: 700;
}
</style>
