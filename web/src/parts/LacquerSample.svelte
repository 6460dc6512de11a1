<!-- A small table on a lacquer, whichever lacquer is in use. -->
<script lang="ts">
import type { Lacquer } from "../art/look.svelte.ts";

const { lacquer }: { lacquer: Lacquer } = $props();
</script>

<span class="sample" data-lacquer={lacquer} aria-hidden="true"></span>

<style>
.sample {
  display: inline-block;
  flex: none;
  width: 7.5rem;
  height: 3.4rem;
  border-radius: 0.5rem;
  background: var(--lacquer);
  box-shadow: var(--brass-edge);
}
</style>
