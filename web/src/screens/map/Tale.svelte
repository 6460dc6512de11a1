<!-- A scroll of the navigator's story. -->
<script lang="ts">
import { mapPicture } from "../../art/scenery.ts";
import Modal from "../../parts/Modal.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { text } from "../../text/catalogue.ts";
import Ceremony from "./Ceremony.svelte";

const { tale, onclose }: { tale: string; onclose: (tale: string) => void } = $props();
const { title, verses } = $derived(text.tales[tale] ?? { title: "", verses: [] });
const [river = "", moment] = $derived(tale.split("-"));
const close = () => onclose(tale);
</script>

<Modal onescape={close}>
  {#if tale === "grand-master"}
    <Ceremony {title} {verses} onclose={close} />
  {:else}
    <Scroll {title}>
      <img class={moment} src={mapPicture(river)} alt="" data-tale={tale}>
      {#each verses as verse (verse)}
        <p>{verse}</p>
      {/each}
      {#snippet footer()}
        <button type="button" class="button main" onclick={close}>{text.map.goOn}</button>
      {/snippet}
    </Scroll>
  {/if}
</Modal>

<style>
img {
  width: 100%;
  height: min(9rem, 20vh);
  border-radius: 0.3rem;
  object-fit: cover;
  object-position: 50% 94%;
}
.opens {
  filter: grayscale(0.75);
  object-position: 50% 3%;
}
p {
  font-size: 1.08rem;
  text-align: left;
}
</style>
