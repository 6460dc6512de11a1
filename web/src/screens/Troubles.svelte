<script lang="ts">
import { app } from "../bridge/app.svelte.ts";
import { warnings } from "../bridge/warnings.svelte.ts";
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import { route } from "../route.svelte.ts";
import { text } from "../text/catalogue.ts";
import * as words from "../text/warnings.ts";

const trouble = $derived(app.trouble);
// News of an update can wait until the player leaves the table.
const warning = $derived(
  [...warnings.unread].find((warning) => warning !== "needs_update" || !route.atTable),
);
</script>

{#if trouble}
  {const [title, advice, action] = $derived(words.troubles[trouble.kind])}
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
{:else if warning}
  <div class="slip" role="alert" data-warning={warning}>
    <p>{words.warnings[warning]}</p>
    <button type="button" class="button" onclick={() => warnings.unread.delete(warning)}>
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
