<!-- A small table on a lacquer, whichever lacquer is in use. -->
<script lang="ts">
import TableFrame from "../../art/lacquers/TableFrame.svelte";
import type { Lacquer } from "../../art/look.svelte.ts";
import "../../art/lacquers/lacquers.css";

const { lacquer }: { lacquer: Lacquer } = $props();
</script>

<span class="sample" data-lacquer={lacquer} aria-hidden="true">
  <span class="table"><TableFrame /></span>
</span>

<style>
.sample {
  position: relative;
  display: inline-block;
  flex: none;
  width: 7.5rem;
  height: 3.4rem;
  overflow: hidden;
  border-radius: 0.5rem;
  background: var(--lacquer);
  box-shadow: var(--brass-edge);
}
.table {
  --unit: 0.8rem;
  --frame: 0.2rem;
  position: absolute;
  inset: 0.5rem 1.3rem;
}
</style>
