<!-- The water under the tiles. It fills its parent, which sets --unit to a tile's width. -->
<script lang="ts">
import { motion, playState } from "../motion.svelte.ts";

interface Props {
  falls: boolean;
  /** The water's animation: none in a mere picture of a table, and held in a paused game. */
  flow: "none" | "held" | "running";
}
const { falls, flow }: Props = $props();
const moves = $derived(flow === "none" ? null : motion());
</script>

<span class={["water", moves, { falls }]} style:--play={playState(flow !== "running")}>
  <span class="sheet under"></span>
  <span class="sheet"></span>
  <span class="sprite"></span>
</span>

<style>
.water {
  --current: url("../pictures/ripples.svg");
  --repeat: calc(var(--unit) * 5);
  position: absolute;
  inset: 0;
  overflow: hidden;
  border-radius: inherit;
  background:
    var(--haze),
    var(--drift) 0 0 / calc(var(--unit) * var(--drift-repeat)),
    radial-gradient(ellipse at 50% 30%, var(--water));
  container-type: size;
  isolation: isolate;
}
/* The lanterns' reflections, and the shadow of the rails. */
.water::after {
  content: "";
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background:
    url("./reflection.svg") 4% 0 / 20% 62% no-repeat,
    url("./reflection.svg") 97% 0 / 16% 46% no-repeat,
    radial-gradient(55% 60% at 8% 0, rgb(255 170 80 / 0.24), transparent),
    radial-gradient(40% 45% at 94% 0, rgb(255 170 80 / 0.18), transparent);
  box-shadow: inset 0 0 calc(var(--unit) * 0.35) rgb(0 0 0 / 0.7);
}
/* A sheet overhangs by one repeat on the side it comes from, so its loop has no seam. */
.sheet {
  --size: var(--repeat);
  --to: translateX(var(--size));
  --lasts: 26s;
  position: absolute;
  inset: 0 0 0 calc(-1 * var(--size));
  background: var(--current) 0 0 / var(--size);
}
.under {
  --size: calc(var(--repeat) * 1.6);
  --lasts: 70s;
  opacity: 0.55;
}
.falls {
  --current: url("../pictures/cascade.svg");
  --repeat: calc(var(--unit) * 2);
}
/* The cascade's drawing is twice as tall as it is wide. */
.falls .sheet {
  --to: translateY(calc(var(--size) * 2));
  --lasts: 4s;
  inset: calc(-2 * var(--size)) 0 0;
}
.falls .under {
  --lasts: 10s;
}

@media (prefers-reduced-motion: no-preference) {
  .sheets .sheet {
    animation: flow var(--lasts) linear infinite var(--play);
  }
  /* One ring at a time spreads from under the rails, where no tile hides it. */
  .sprites .sprite {
    position: absolute;
    /* Over the reflections, which would otherwise be one more layer to blend in every frame. */
    z-index: 1;
    width: calc(var(--unit) * 3);
    aspect-ratio: 3 / 2;
    margin: calc(var(--unit) * -1) calc(var(--unit) * -1.5);
    background: url("./rings.svg") 0 0 / 100% 100%;
    animation:
      spread 3s steps(36) infinite var(--play),
      wander 18s step-end infinite var(--play);
  }
  .sprites.falls .sprite {
    width: calc(var(--unit) * 0.4);
    aspect-ratio: 1 / 7;
    margin: 0 calc(var(--unit) * -0.2);
    background-image: url("./spill.svg");
    animation:
      spill 3s steps(36) infinite var(--play),
      cross 12s step-end infinite var(--play);
  }
}
@keyframes flow {
  to {
    transform: var(--to);
  }
}
@keyframes spread {
  from {
    transform: scale(0.1);
  }
  to {
    opacity: 0;
    transform: scale(1);
  }
}
@keyframes wander {
  0% {
    translate: 22cqw 97cqh;
  }
  16.667% {
    translate: 97cqw 30cqh;
  }
  33.333% {
    translate: 3cqw 58cqh;
  }
  50% {
    translate: 62cqw 3cqh;
  }
  66.667% {
    translate: 50cqw 52cqh;
  }
  83.333%,
  to {
    translate: 86cqw 94cqh;
  }
}
@keyframes spill {
  from {
    transform: translateY(-100%);
  }
  to {
    transform: translateY(100cqh);
  }
}
@keyframes cross {
  0% {
    translate: calc(var(--unit) * 0.2);
  }
  25% {
    translate: 68cqw;
  }
  50% {
    translate: 30cqw;
  }
  75%,
  to {
    translate: calc(100cqw - var(--unit) * 0.2);
  }
}
</style>
