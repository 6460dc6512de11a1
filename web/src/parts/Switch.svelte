<script lang="ts">
const { on, words, onflip }: { on: boolean; words: string; onflip: () => void } = $props();
</script>

<button type="button" role="switch" aria-checked={on} onclick={onflip}>{words}<i></i></button>

<style>
[role="switch"] {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  min-height: 2.5rem;
  text-align: left;
}
i {
  flex: none;
  width: 2.8rem;
  height: 1.5rem;
  border-radius: 1rem;
  background:
    radial-gradient(circle, #fffaf0 0.55rem, transparent 0.6rem) left / 1.5rem no-repeat #94805c;
  box-shadow: inset 0 0.08rem 0.25rem rgb(0 0 0 / 0.4);
  transition: 0.15s;
}
[aria-checked="true"] i {
  background-color: #216553;
  background-position: right;
}
</style>
