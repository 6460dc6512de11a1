<!-- One of several ways to do a thing, under a rule. -->
<script lang="ts">
import type { Snippet } from "svelte";

const { title, detail, children }: { title: string; detail: string; children: Snippet } = $props();
</script>

<div>
  <h2>{title}</h2>
  <p>{detail}</p>
  {@render children()}
</div>

<style>
div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  padding-top: 0.7rem;
  border-top: 1px solid rgb(105 80 47 / 0.25);
}
h2 {
  font-size: 1.25rem;
}
</style>
