<!-- The running combo, over a bar that empties as its three seconds pass. -->
<script lang="ts">
import type { ComboView } from "#generated/protocol.ts";
import { motion } from "../../art/motion.svelte.ts";
import { t } from "../../locales/index.ts";

const { combo, running }: { combo: ComboView; running: boolean } = $props();
</script>

{#key combo.since_ms}
  <span
    class={motion()}
    data-hud="combo"
    style:--state={running ? "running" : "paused"}
    style:--lasts="{combo.until_ms - combo.since_ms}ms"
  >
    {t("hud.combo", { streak: String(combo.streak) })}
    <b>×{combo.multiplier}</b>
  </span>
{/key}

<style>
span {
  position: relative;
  display: inline-block;
  padding: 0 0.35rem;
  border-radius: 0.3rem;
  background: var(--cinnabar);
  color: #fff6de;
  line-height: 1.05rem;
}
span::after {
  content: "";
  position: absolute;
  inset: auto 0.1rem -0.12rem;
  height: 0.12rem;
  background: var(--pale-gold);
  transform-origin: left;
  animation: drain var(--lasts) linear forwards var(--state);
}
/* Without a GPU each step redraws all that lies between the bar and an effect on the table. */
.sprites::after {
  animation-timing-function: steps(24);
}
@keyframes drain {
  to {
    scale: 0 1;
  }
}
</style>
