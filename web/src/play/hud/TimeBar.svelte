<!-- The time that is left, as draining water, with a mark where each medal ends. -->
<script lang="ts">
import type { MedalEnd } from "#generated/protocol.ts";
import { picture } from "../../art/images.ts";
import { t } from "../../locales/index.ts";

const { ms, limit, ends }: { ms: number; limit: number; ends: MedalEnd[] } = $props();
const left = (at: number) => Math.max(0, 1 - at / limit);
</script>

<div class="bar" style:--left={left(ms)}>
  {#each ends as { medal, before_ms } (medal)}
    {const words = $derived(t("hud.medal_ends", { medal, left_ms: limit - before_ms }))}
    <span
      class={{ past: ms >= before_ms }}
      role="img"
      aria-label={words}
      title={words}
      data-medal-ends={medal}
      style:--at={left(before_ms)}
    >
      {#each { length: medal } as _, place (place)}
        <img src={picture("medal")} alt="">
      {/each}
    </span>
  {/each}
</div>

<style>
.bar {
  --towards: to right;
  position: absolute;
  inset: auto 0.8rem 0.35rem;
  height: 0.3rem;
  border-radius: 0.2rem;
  background: linear-gradient(var(--towards), #2c9c8a, #a6f0e0 calc(var(--left) * 100%), #0008 0);
}
/* The water drains towards the bar's start, so a mark's medals lie on the side that has them. */
span {
  position: absolute;
  top: 50%;
  left: calc(var(--at) * 100%);
  display: flex;
  border-left: 2px solid #fff6de;
  translate: 0 -50%;
}
img {
  width: 0.8rem;
  height: 0.8rem;
}
.past img {
  opacity: 0.4;
  filter: grayscale(1);
}
:global([data-bars="sides"]) .bar {
  --towards: to top;
  inset: 0.8rem 0.45rem 0.8rem auto;
  width: 0.35rem;
  height: auto;
}
:global([data-bars="sides"]) span {
  inset: auto auto calc(var(--at) * 100%) 50%;
  flex-direction: column;
  border-bottom: 2px solid #fff6de;
  border-left: 0;
  translate: -50%;
}
@media (forced-colors: active) {
  .bar {
    background: linear-gradient(var(--towards), CanvasText calc(var(--left) * 100%), transparent 0);
    forced-color-adjust: none;
  }
}
</style>
