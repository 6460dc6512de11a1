<!-- Three tiles in a style, whichever style is in use. -->
<script lang="ts">
import type { TileStyle } from "../../art/look.svelte.ts";
import TileBody from "../../table/TileBody.svelte";

const { style }: { style: TileStyle } = $props();
</script>

<span class="sample" data-sample={style} aria-hidden="true">
  {#each ["B3", "D5", "C8"] as face (face)}
    <span class="tile"><TileBody {face} {style} inPlay={false} /></span>
  {/each}
</span>

<style>
.sample {
  --unit: 2.5rem;
  --face: 2.28rem;
  display: inline-flex;
  flex: none;
}
.tile {
  position: relative;
  width: var(--unit);
  height: 3.4rem;
}
</style>
