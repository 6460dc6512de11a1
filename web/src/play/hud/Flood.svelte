<!-- A race's water, which rises behind the table as the time runs out. -->
<script lang="ts">
// With this much time in hand the flood is out of sight.
const EBB_MS = 130_000;

const { leftMs, running }: { leftMs: number; running: boolean } = $props();
const level = $derived(Math.min(1, Math.max(0, 1 - leftMs / EBB_MS)));
</script>

<div class={{ running }} data-flood={level.toFixed(2)} style:--level={level}>
  <svg viewBox="0 0 80 4" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 2{"q2.5-3 5 0t5 0".repeat(8)}V5H0z" />
  </svg>
</div>

<style>
div {
  position: fixed;
  inset: 0;
  z-index: -1;
  background: linear-gradient(#3fb6c8, #17688a 30%, #0b3050);
  translate: 0 calc((1 - var(--level)) * 88%);
}
svg {
  position: absolute;
  bottom: calc(100% - 1px);
  width: 200%;
  height: 1.8rem;
  fill: #3fb6c8;
  stroke: #e6fbff;
  stroke-width: 0.12;
  translate: calc(var(--level) * -50%);
}
@media (prefers-reduced-motion: no-preference) {
  .running,
  .running svg {
    transition: translate 1s linear;
  }
}
</style>
