<!-- The choices of the Classic Table and the Zen Waterway. -->
<script lang="ts">
import type { Briefing, Choice, Options } from "#generated/protocol.ts";
import Chooser from "../../parts/controls/Chooser.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import { text } from "../../text/catalogue.ts";
import Outline from "./Outline.svelte";

interface Props {
  briefing: Briefing;
  options: Options;
  choose: (more: Partial<Choice>) => void;
}
const { briefing, options, choose }: Props = $props();
const words = text.briefing;
const onStage = $derived(!options.sizes.includes(options.layout) && options.stages.length > 0);
</script>

{#if briefing.choice.course === "classic"}
  <Chooser
    legend={words.clock}
    values={["timed", "stopwatch"] as const}
    chosen={briefing.choice.stopwatch ? "stopwatch" : "timed"}
    words={(clock) => [words.clocks[clock]]}
    onchoose={(clock) => choose({ stopwatch: clock === "stopwatch" })}
  />
{/if}
{#if options.sizes.length > 0}
  <Chooser
    legend={words.size}
    values={options.sizes}
    chosen={options.layout}
    words={(size) => [words.sizeName(size)]}
    onchoose={(layout) => choose({ layout })}
  />
{/if}
{#if options.can_fall}
  {const on = $derived(briefing.choice.falls ?? false)}
  <Switch {on} words={words.falls} onflip={() => choose({ falls: !on })} />
{/if}
{#if options.stages.length > 0}
  <select
    aria-label={words.layout}
    value={onStage ? options.layout : ""}
    onchange={({ currentTarget }) => choose({ layout: currentTarget.value })}
  >
    <option value="" disabled>{words.layout}</option>
    {#each options.stages as stage (stage.id)}
      <option value={stage.id}>{text.place(stage)}: {stage.name}</option>
    {/each}
  </select>
{/if}
{#if onStage}
  <Outline outline={briefing.outline} />
{/if}
<Chooser
  legend={words.grade}
  values={options.grades}
  chosen={options.grade}
  words={(grade) => words.grades[grade]}
  onchoose={(grade) => choose({ grade })}
/>
