<script lang="ts">
import { untrack } from "svelte";
import type { Choice, Mode } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import Chooser from "../parts/Chooser.svelte";
import Medals from "../parts/Medals.svelte";
import Scroll from "../parts/Scroll.svelte";
import ToolIcon from "../parts/ToolIcon.svelte";
import Waiting from "../parts/Waiting.svelte";
import { route } from "../route.svelte.ts";
import { text } from "../text/catalogue.ts";

const { modes }: { modes: [Mode, ...Mode[]] } = $props();
const words = text.briefing;

let chosen = $state<Partial<Choice>>({});
const briefingOf = (mode: Mode) =>
  journey.view?.briefings.find(({ choice }) => choice.mode === mode);
const briefing = $derived(briefingOf(chosen.mode ?? modes[0]));
const choice = $derived(briefing && { ...briefing.choice, ...chosen });
const unfinished = $derived(journey.view?.unfinished.filter(({ mode }) => modes.includes(mode)));

// The game that a new deal would replace, if the player has anything to lose by that.
const atStake = $derived(unfinished?.find(({ detour, begun }) => begun && !detour));
let confirming = $state(false);

// Every reply brings a new `choice` object; only a different choice needs a different deal.
const order = $derived(JSON.stringify(choice));
$effect(() => {
  if (order) untrack(() => choice && journey.send({ do: "prepare", choice }));
});

function start(choice: Choice): void {
  if (atStake && !confirming) {
    confirming = true;
    return;
  }
  journey.send({ do: "start", choice });
  route.replace("continue");
}

function resume(slot: string): void {
  journey.send({ do: "resume", slot });
  route.replace("continue");
}
</script>

{#if confirming && atStake && choice}
  <Scroll title={words.giveUp}>
    <p>{words.giveUpDetail(text.unfinished(atStake))}</p>
    {#snippet footer()}
      <button type="button" class="button" onclick={() => (confirming = false)}>{text.back}</button>
      <button type="button" class="button main" onclick={() => start(choice)}>{words.start}</button>
    {/snippet}
  </Scroll>
{:else if briefing && choice}
  <Scroll title={text.modes[choice.mode]}>
    {#each unfinished ?? [] as game (game.slot)}
      <button type="button" class="button main" onclick={() => resume(game.slot)}>
        {game.detour ? words.resumeDetour : text.menu.resume}
        <small>{text.unfinished(game)}</small>
      </button>
    {/each}
    <div class="columns">
      <div>
        {#if modes.length > 1}
          <Chooser
            legend={words.clock}
            values={modes}
            chosen={choice.mode}
            words={(mode) => [words.clockChoice(briefingOf(mode)?.limit_ms ?? null)]}
            onchoose={(mode) => (chosen.mode = mode)}
          />
        {/if}
        <p class="goal">{words.goal(choice.mode, briefing.tiles, briefing.limit_ms)}</p>
        {#if briefing.medals.length > 0}
          <ul class="medals">
            {#each briefing.medals as goal (goal.medal)}
              <li>
                <span><Medals count={goal.medal} /></span>{words.medal(goal)}
              </li>
            {/each}
          </ul>
        {/if}
        {#if briefing.waters.length > 1}
          <Chooser
            legend={words.layout}
            values={briefing.waters}
            chosen={choice.waters}
            words={(waters) => words.waters[waters]}
            onchoose={(waters) => (chosen.waters = waters)}
          />
        {/if}
      </div>
      <div>
        <Chooser
          legend={words.grade}
          values={briefing.grades}
          chosen={choice.grade}
          words={(grade) => words.grades[grade]}
          onchoose={(grade) => (chosen.grade = grade)}
        />
        <ul class="rack" aria-label={words.rack}>
          {#each briefing.rack as { tool, left } (tool)}
            <li><ToolIcon {tool} {left} />{text.tools[tool]}</li>
          {/each}
        </ul>
      </div>
    </div>
    {#snippet footer()}
      <a class="button" href="#/">{text.back}</a>
      <button
        type="button"
        class={["button start", { main: !unfinished?.length }]}
        onclick={() => start(choice)}
      >
        {unfinished?.length ? words.startAnew : words.start}
      </button>
    {/snippet}
  </Scroll>
{:else if !journey.trouble}
  <Waiting />
{/if}

<style>
.columns,
.columns > div {
  display: grid;
  align-content: start;
  gap: 0.75rem;
}
.goal {
  font-size: 1.15rem;
  font-weight: 700;
}
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
.medals li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.15rem 0;
  text-align: left;
}
.medals span {
  display: flex;
  font-size: 1.5rem;
}
.rack {
  display: flex;
  justify-content: space-around;
  font-size: 0.9rem;
}
.rack li {
  display: grid;
  justify-items: center;
}
.start {
  flex-grow: 4;
}
@media (max-height: 30rem) {
  .columns {
    grid-template-columns: 1fr 1fr;
    gap: 1.2rem;
  }
  .columns > div {
    gap: 0.4rem;
  }
}
</style>
