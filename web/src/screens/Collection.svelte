<script lang="ts">
import { artifactPicture } from "../art/scenery.ts";
import { lookAt } from "../bridge/screen.svelte.ts";
import { t } from "../locales/index.ts";
import { artifactName, stagePlace, styleName } from "../locales/names.ts";
import Artifact from "../parts/figures/Artifact.svelte";
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import Waiting from "../parts/Waiting.svelte";

const { onclose }: { onclose: () => void } = $props();
const collection = lookAt("collection");
let shown = $state<string | null>(null);
const putBack = () => (shown = null);
</script>

{#if collection.screen}
  <Scroll title={t("collection.title")} wide>
    {#each collection.screen.sets as { river, finds, style, complete } (river)}
      <section>
        <h2>{t(`river.${river}.name`)}</h2>
        <div>
          {#each finds as { artifact, vault, found } (artifact)}
            <button
              type="button"
              disabled={!found}
              data-found={found || null}
              aria-label={found ? undefined : t("collection.unfound", { place: stagePlace(vault) })}
              onclick={() => (shown = artifact)}
            >
              <img src={artifactPicture(artifact)} alt="">
              {found ? artifactName(artifact) : stagePlace(vault)}
            </button>
          {/each}
        </div>
        <p class="aside">
          {t(`collection.set_${complete ? "complete" : "incomplete"}`, { style: styleName(style) })}
        </p>
      </section>
    {/each}
    {#snippet footer()}
      <button type="button" class="button main" onclick={onclose}>{t("common.back")}</button>
    {/snippet}
  </Scroll>
{:else}
  <Waiting />
{/if}
{#if shown}
  <Modal onescape={putBack}>
    <Scroll title={t("collection.title")}>
      <Artifact artifact={shown} />
      {#snippet footer()}
        <button type="button" class="button main" onclick={putBack}>{t("common.close")}</button>
      {/snippet}
    </Scroll>
  </Modal>
{/if}

<style>
section {
  display: grid;
  gap: 0.3rem;
}
h2 {
  font-size: 1.25rem;
}
div {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.3rem;
  padding: 0.3rem;
  border-radius: 0.5rem;
  background: var(--lacquer);
  box-shadow: var(--brass-edge);
  forced-color-adjust: none;
}
div button {
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 0.3rem 0.1rem;
  border-radius: 0.3rem;
  background: radial-gradient(circle at 50% 40%, #6b4521, #1d0d09 72%);
  color: var(--pale-gold);
  font-size: 0.85rem;
  line-height: 1.1;
}
img {
  width: 82%;
  aspect-ratio: 1;
}
button:disabled {
  color: #b09a78;
  cursor: default;
}
:disabled img {
  opacity: 0.7;
  filter: brightness(0);
}
@media (min-width: 36rem) {
  div {
    grid-template-columns: repeat(6, 1fr);
  }
}
@container window (width < 19rem) {
  div {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
