<script lang="ts">
import type { GameView, RackButton } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";
import ToolIcon from "../../parts/figures/ToolIcon.svelte";
import { STANDING, tapGuard } from "../../parts/tap-guard.ts";

const { game, onuse }: { game: GameView; onuse: (tool: RackButton) => void } = $props();
// Tools without end can be pressed as fast as the player likes.
const endless = $derived(game.rack.every(({ left }) => left === null));
</script>

<footer>
  {#each game.rack as { tool, left, usable } (tool)}
    <!-- Never disabled: a tool that can do nothing says why. -->
    <button
      type="button"
      class={{ idle: !usable, beckoning: game.guide?.tool === tool }}
      data-tool={tool}
      title={t(`tool.${tool}.use`)}
      aria-pressed={tool === "firecracker" ? game.armed : undefined}
      onclick={() => onuse(tool)}
      {@attach tapGuard(STANDING, endless)}
    >
      <ToolIcon {tool} {left} />
      {t(`tool.${tool}.name`)}
    </button>
  {/each}
</footer>

<style>
footer {
  display: flex;
  align-self: center;
  width: min(28rem, 100%);
  padding: 0.3rem;
  border-radius: 0.8rem 0.8rem 0 0;
  background: var(--lacquer);
  box-shadow:
    var(--brass-edge),
    0 0 0.8rem #000a;
}
button {
  display: flex;
  flex: 1;
  min-width: 0;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  padding: 0.25rem 0 0.1rem;
  border-radius: 0.55rem;
  color: var(--pale-gold);
  font-size: min(0.85rem, 4.6vmin);
}
/* Large text must not push a tool off a small screen. */
button :global(img) {
  max-width: 12vmin;
  max-height: 12vmin;
}
.idle {
  color: #b09a78;
}
.idle :global(img) {
  opacity: 0.45;
  filter: grayscale(0.7);
}
.beckoning {
  box-shadow:
    inset 0 0 0 0.15rem #12c795,
    0 0 0.8rem #12c795;
}
button:active {
  scale: 0.95;
}
@media (hover: hover) {
  button:not(.idle, [aria-pressed="true"]):hover {
    background: rgb(255 220 160 / 0.1);
  }
}
[aria-pressed="true"] {
  background: #6d1c10;
  box-shadow: 0 0 0.7rem #ff7a45;
}
@media (orientation: landscape) and (max-height: 30rem) {
  footer {
    flex-direction: column;
    align-self: stretch;
    width: 5.2rem;
    border-radius: 0.8rem 0 0 0.8rem;
  }
}
</style>
