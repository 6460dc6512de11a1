<!-- The controls for stepping through a game. -->
<script lang="ts">
import type { PairView, ReviewView } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import Stepper from "../../parts/controls/Stepper.svelte";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { text } from "../../text/catalogue.ts";
import CostButton from "./CostButton.svelte";

interface Props {
  review: ReviewView;
  /** The tiles' names and places, as the table shows them. */
  namesOf: (pair: PairView) => string[];
}
const { review, namesOf }: Props = $props();
const words = text.review;

const mistake = $derived(review.mistakes.find(({ step }) => step === review.step));
const moved = $derived(review.board.tiles.find(({ id }) => id === review.move?.tiles[0]));
const rewinds = $derived(review.play_on === "rewind");
const goTo = (step: number) => app.send({ do: "review_step", step });
</script>

<section class="slip" data-review={mistake ? "mistake" : "step"}>
  <h2>{words.step(review.step, review.last_step)}</h2>
  <p class={{ roomy: review.mistakes.length > 0 }} aria-live="polite">
    {#if mistake && review.move}
      <span
        ><b class="lost">{words.mistake(mistake.proven)}</b>
        {words.pair(namesOf(review.move))}</span
      >
      <span><b class="kept">{words.better}</b> {words.pair(namesOf(mistake.better))}</span>
    {:else}
      {review.done ? words.done[review.done](moved?.face ?? "") : words.end}
      {#each review.mistakes.slice(-1) as { step } (step)}
        <button type="button" class="jump" onclick={() => goTo(step)}>
          {words.toMistake(step)}
        </button>
      {/each}
    {/if}
  </p>
  <Stepper {review} onstep={goTo} />
  <div class="buttons" {@attach tapGuard(ASKED)}>
    <CostButton
      label={rewinds ? words.rewind : words.playOn}
      cost={rewinds ? review.forfeits && words.rewindCost : words.playOnCost}
      main
      disabled={review.play_on === null}
      onclick={() => app.send({ do: "play_on" })}
    />
    <button type="button" class="button" onclick={() => app.send({ do: "end_review" })}>
      {words.close}
    </button>
  </div>
</section>

<style>
p {
  align-content: center;
  min-height: 2.6em;
}
/* The table keeps its size from step to step. */
.roomy {
  min-height: 5.2em;
}
span,
b {
  display: block;
}
span {
  font-size: 0.95rem;
}
.lost {
  color: var(--cinnabar);
}
.kept {
  color: #17503f;
}
.jump {
  display: block;
  margin: auto;
  color: var(--cinnabar);
  font-weight: 700;
  text-decoration: underline;
}
</style>
