<!-- Where the parts of a game stand in each shape of window. Nothing ever covers the tiles. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  hud: Snippet;
  children: Snippet;
  prompt: Snippet;
  rack: Snippet;
  notice: string | null;
}
const { hud, children, prompt, rack, notice }: Props = $props();
</script>

<main>
  {@render hud()}
  <div class="stage">
    {@render children()}
    <div class="prompt">{@render prompt()}</div>
    <div class="notice" role="status">
      {#if notice}
        <p>{notice}</p>
      {/if}
    </div>
  </div>
  {@render rack()}
</main>

<style>
main {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  height: 100%;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
  background: radial-gradient(ellipse at center, rgb(6 12 14 / 0.7) 25%, rgb(6 12 14 / 0.15));
}
.stage {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  min-height: 0;
}
.prompt {
  width: min(26rem, 100% - 0.8rem);
}
.prompt:has(:global(*)) {
  margin-block: 0.3rem;
}
.notice {
  position: absolute;
  bottom: -0.2rem;
  z-index: 1;
  pointer-events: none;
}
p {
  padding: 0.25rem 0.7rem;
  border-radius: 0.8rem;
  background: rgb(24 10 7 / 0.94);
  box-shadow: var(--brass-edge);
  font-size: 0.95rem;
  line-height: 1.15;
  text-align: center;
}

/* A wide window has room beside the table. */
@media (min-aspect-ratio: 3 / 2) and (min-height: 30.01rem) {
  .prompt,
  .notice {
    position: absolute;
    top: 50%;
    bottom: auto;
    width: min(21rem, 50vw - 44vh - 1rem);
    translate: 0 -50%;
  }
  .prompt {
    left: calc(50% + 44vh);
  }
  /* The widest table makes way for a prompt. */
  .stage:has(.prompt :global(*)) {
    padding-inline: calc(50% - 44vh);
  }
  .notice {
    right: calc(50% + 44vh);
  }
  p {
    padding: 0.7rem 1rem;
    font-size: 1.15rem;
  }
}

/* A phone held sideways. Prompts stand far from the rack, where quick taps land. */
@media (orientation: landscape) and (max-height: 30rem) {
  main {
    flex-direction: row;
  }
  .stage {
    flex-direction: row-reverse;
  }
  .prompt {
    width: auto;
    max-height: 100%;
    overflow-y: auto;
  }
  .prompt:has(:global(*)) {
    width: min(15rem, 42%);
    margin: 0 0.3rem;
  }
  .notice {
    bottom: 0.5rem;
    left: 0;
    width: max(8rem, 50% - 44vh);
  }
}
</style>
