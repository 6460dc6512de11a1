<!-- The controls for stepping through a game. -->
<script lang="ts">
import type { ReviewView } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import Stepper from "../parts/Stepper.svelte";
import { text } from "../text/catalogue.ts";

const { review }: { review: ReviewView } = $props();
const words = text.review;

const mistake = $derived(review.mistakes.find(({ step }) => step === review.step));
const goTo = (step: number) => journey.send({ do: "review_step", step });
</script>

<section class="slip" data-review={mistake ? "mistake" : "step"}>
  <h2>{words.step(review.step, review.last_step)}</h2>
  <p aria-live="polite">
    {#if mistake}
      {words.mistake(mistake.proven)}
    {:else}
      {review.done ? words.done[review.done] : words.end}
      {#each review.mistakes.slice(-1) as { step } (step)}
        <button type="button" class="jump" onclick={() => goTo(step)}>
          {words.toMistake(step)}
        </button>
      {/each}
    {/if}
  </p>
  <Stepper {review} onstep={goTo} />
  <div class="buttons">
    <button
      type="button"
      class="button main"
      disabled={review.board.tiles.length === 0}
      onclick={() => journey.send({ do: "play_on" })}
    >
      {words.playOn}
    </button>
    <button type="button" class="button" onclick={() => journey.send({ do: "end_review" })}>
      {words.close}
    </button>
  </div>
</section>

<style>
p {
  min-height: 2.6em;
}
.jump {
  display: block;
  margin: auto;
  color: var(--cinnabar);
  font-weight: 700;
  text-decoration: underline;
}
</style>
