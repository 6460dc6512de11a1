<!-- A gallery of the stages' layouts, by river. -->
<script lang="ts">
import type { StageShape } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";
import { stageName } from "../../locales/names.ts";
import Scroll from "../../parts/Scroll.svelte";
import Outline from "./Outline.svelte";

interface Props {
  shapes: StageShape[];
  chosen: string;
  onchoose: (stage: string) => void;
  onclose: () => void;
}
const { shapes, chosen, onchoose, onclose }: Props = $props();
const rivers = $derived([...new Set(shapes.map(({ river }) => river))]);
</script>

<Scroll title={t("briefing.shapes")} wide onescape={onclose}>
  <p class="aside">{t("briefing.more_shapes")}</p>
  {#each rivers as river (river)}
    <h2>{t(`river.${river}.name`)}</h2>
    <div class="gallery">
      {#each shapes.filter((shape) => shape.river === river) as shape (shape.id)}
        <button
          type="button"
          data-shape={shape.id}
          aria-label={stageName(shape)}
          title={stageName(shape)}
          aria-pressed={shape.id === chosen}
          onclick={() => onchoose(shape.id)}
        >
          <Outline outline={shape.outline} small />
        </button>
      {/each}
    </div>
  {/each}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common.back")}</button>
  {/snippet}
</Scroll>

<style>
h2 {
  font-size: 1.25rem;
}
.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
  gap: 0.4rem;
}
.gallery button {
  display: flex;
  height: 5.8rem;
  padding: 0.2rem;
  border-radius: 0.45rem;
  background: #10393e;
}
[aria-pressed="true"] {
  outline: 0.2rem solid var(--cinnabar);
}
</style>
