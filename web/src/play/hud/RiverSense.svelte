<!-- A small light that says whether the table can be won. -->
<script lang="ts">
import { untrack } from "svelte";
import type { Verdict } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";

// Most positions are decided sooner than this, and the light should not flicker for them.
const PATIENCE_MS = 200;

const { verdict }: { verdict: Verdict } = $props();
const latest = $derived(verdict);
let shown = $state(untrack(() => verdict));

$effect(() => {
  const next = latest;
  const timer = setTimeout(() => (shown = next), next === "unknown" ? PATIENCE_MS : 0);
  return () => clearTimeout(timer);
});
</script>

<span data-hud="river-sense" data-verdict={shown}><i></i>{t(`hud.verdict.${shown}`)}</span>

<style>
span {
  --light: #b9aa98;
  display: inline-flex;
  align-items: center;
  gap: 0.4rem;
  font-size: 1.1rem;
}
i {
  width: 0.8rem;
  height: 0.8rem;
  border: 0.12rem solid var(--light);
  border-radius: 50%;
}
[data-verdict="winnable"] {
  --light: #4fe3b0;
}
[data-verdict="lost"] {
  --light: #ff6b4f;
}
[data-verdict="winnable"] i,
[data-verdict="lost"] i {
  background: radial-gradient(circle at 35% 30%, #fff, var(--light) 60%);
  box-shadow: 0 0 0.6rem var(--light);
}
[data-verdict="lost"] i {
  border-radius: 0.1rem;
  rotate: 45deg;
}
</style>
