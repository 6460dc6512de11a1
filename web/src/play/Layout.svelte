<!-- Where the parts of a game stand in each shape of window. Nothing ever covers the tiles. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  hud: Snippet;
  children: Snippet;
  prompt: Snippet;
  /** Whether `prompt` shows anything. */
  prompting: boolean;
  rack?: Snippet;
  notice: string | null;
}
const { hud, children, prompt, prompting, rack, notice }: Props = $props();
</script>

<main>
  {@render hud()}
  <div class={["stage", { prompting }]}>
    {@render children()}
    <div class="prompt">{@render prompt()}</div>
    <div class="notice" role="status">
      {#if notice}
        <p>{notice}</p>
      {/if}
    </div>
  </div>
  {@render rack?.()}
</main>

<style>
main {
  --shade: radial-gradient(ellipse at center, rgb(6 12 14 / 0.55) 20%, transparent 85%);
  /* The panels catch the lanterns on their upper edges, clear of the lettering. */
  --glare: rgb(255 240 205 / 0.85), rgb(255 180 90 / 0.3) 45%, transparent;
  --lacquer:
    radial-gradient(26% 0.3rem at 16% 0, var(--glare)),
    radial-gradient(16% 0.25rem at 86% 0, var(--glare)),
    radial-gradient(45% 120% at 10% 0, rgb(255 160 70 / 0.13), transparent), var(--figure),
    linear-gradient(var(--coat));
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  height: 100%;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
  background: var(--shade);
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
  /* A prompt that is too tall scrolls, and leaves the table some room. */
  max-height: 60%;
  overflow-y: auto;
  border-radius: 0.4rem;
}
.prompt:not(:empty) {
  margin-block: 0.3rem;
  box-shadow: 0 0.3rem 1rem rgb(0 0 0 / 0.6);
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
  /* The lanterns that light the table hang there. */
  main {
    --lantern: url("../art/lacquers/hanging-lantern.svg");
    --halo: rgb(255 150 60 / 0.5), rgb(255 130 50 / 0.16) 35%, transparent;
    background:
      var(--lantern) calc(50% - 59vh) 0 / 18vh 30vh no-repeat,
      var(--lantern) calc(50% + 58vh) -3vh / 14.4vh 24vh no-repeat,
      radial-gradient(36vh 36vh at calc(50% - 59vh) 14.5vh, var(--halo)),
      radial-gradient(28vh 28vh at calc(50% + 58vh) 8.5vh, var(--halo)),
      var(--shade);
  }
  .prompt,
  .notice {
    position: absolute;
    top: 50%;
    bottom: auto;
    width: min(21rem, 50vw - 44vh - 1rem);
    max-height: 100%;
    translate: 0 -50%;
  }
  .prompt {
    left: calc(50% + 44vh);
  }
  /* The widest table makes way for a prompt. */
  .prompting {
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
  /* With large text the HUD and the rack may be taller than the window. */
  main > :global(:is(header, footer)) {
    flex: none;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .stage {
    flex-direction: row-reverse;
  }
  .prompt {
    width: auto;
    max-height: 100%;
  }
  .prompt:not(:empty) {
    width: min(15rem, 42%);
    margin: 0 0.3rem;
  }
  .notice {
    bottom: 0.5rem;
    left: 0;
    width: max(8rem, 50% - 44vh);
  }
}
@media (forced-colors: active) {
  main {
    background: none;
  }
  p {
    border: 1px solid;
  }
}
</style>
