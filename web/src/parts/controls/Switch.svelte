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
@media (forced-colors: active) {
  i {
    outline: 2px solid ButtonText;
    background:
      radial-gradient(circle, ButtonText 0.55rem, transparent 0.6rem) left / 1.5rem no-repeat Canvas;
    box-shadow: none;
    forced-color-adjust: none;
  }
  [aria-checked="true"] i {
    background:
      radial-gradient(circle, Canvas 0.55rem, transparent 0.6rem) right / 1.5rem no-repeat
      ButtonText;
  }
}
@container window (width < 19rem) {
  [role="switch"] {
    gap: 2vw;
  }
  i {
    zoom: 0.6;
  }
}
</style>
