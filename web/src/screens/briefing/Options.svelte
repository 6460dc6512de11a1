<!-- What a briefing lets the player choose: the clock, the table and its grade. -->
<script lang="ts">
import type { Briefing, Choice, Options } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";
import { sizeName, stageValues } from "../../locales/names.ts";
import Chooser from "../../parts/controls/Chooser.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import Outline from "./Outline.svelte";

interface Props {
  briefing: Briefing;
  options: Options;
  choose: (more: Partial<Choice>) => void;
}
const { briefing, options, choose }: Props = $props();
const onStage = $derived(!options.sizes.includes(options.layout) && options.stages.length > 0);
</script>

{#if options.limit_ms !== null}
  {const limit_ms = $derived(options.limit_ms)}
  <Chooser
    legend={t("briefing.clock.title")}
    values={["limit", "none"] as const}
    chosen={briefing.choice.stopwatch ? "none" : "limit"}
    words={(clock) => [t(`briefing.clock.${clock}`, { limit_ms })]}
    onchoose={(clock) => choose({ stopwatch: clock === "none" })}
  />
{/if}
{#if options.sizes.length > 0}
  <Chooser
    legend={t("briefing.size")}
    values={options.sizes}
    chosen={options.layout}
    words={(size) => [sizeName(size)]}
    onchoose={(layout) => choose({ layout })}
  />
{/if}
{#if options.can_fall}
  {const on = $derived(briefing.choice.falls ?? false)}
  <Switch {on} words={t("briefing.falls")} onflip={() => choose({ falls: !on })} />
{/if}
{#if options.stages.length > 0}
  <select
    aria-label={t("briefing.layout")}
    value={onStage ? options.layout : ""}
    onchange={({ currentTarget }) => choose({ layout: currentTarget.value })}
  >
    <option value="" disabled>{t("briefing.layout")}</option>
    {#each options.stages as stage (stage.id)}
      <option value={stage.id}>{t("briefing.stage_option", stageValues(stage))}</option>
    {/each}
  </select>
{/if}
{#if onStage}
  <Outline outline={briefing.outline} />
{/if}
<Chooser
  legend={t("briefing.grade")}
  values={options.grades}
  chosen={options.grade}
  words={(grade) => [t(`grade.${grade}.name`), t(`grade.${grade}.meaning`)]}
  onchoose={(grade) => choose({ grade })}
/>
