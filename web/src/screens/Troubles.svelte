<script lang="ts">
import { journey } from "../bridge/journey.svelte.ts";
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import { text } from "../text/catalogue.ts";

const trouble = $derived(journey.trouble);
let dismissed = $state<typeof journey.warning>(null);
</script>

{#if trouble}
  {const [title, advice, action] = $derived(text.troubles[trouble.kind])}
  <Modal>
    <Scroll {title}>
      <p data-trouble={trouble.kind}>{advice}</p>
      {#if trouble.cause}
        <small>{trouble.cause.trim().split("\n").at(-1)}</small>
      {/if}
      {#snippet footer()}
        <button type="button" class="button main" onclick={() => location.reload()}>
          {action}
        </button>
      {/snippet}
    </Scroll>
  </Modal>
{:else if journey.warning && journey.warning !== dismissed}
  <div class="slip" role="alert" data-warning={journey.warning}>
    <p>{text.warnings[journey.warning]}</p>
    <button type="button" class="button" onclick={() => (dismissed = journey.warning)}>
      {text.dismiss}
    </button>
  </div>
{/if}

<style>
small {
  color: var(--faded-ink);
  overflow-wrap: anywhere;
  user-select: text;
}
.slip {
  position: fixed;
  inset: 0.4rem 0.4rem auto;
  z-index: 3;
  grid-template-columns: 1fr auto;
  align-items: center;
  max-width: 34rem;
  margin: auto;
}
</style>
