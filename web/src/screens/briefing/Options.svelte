<!-- What a briefing lets the player choose: the clock, the table and its grade. -->
<script lang="ts">
import type { Briefing, Choice, Options } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";
import { sizeName, stageName } from "../../locales/names.ts";
import Chooser from "../../parts/controls/Chooser.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import Outline from "./Outline.svelte";

interface Props {
  briefing: Briefing;
  options: Options;
  choose: (more: Partial<Choice>) => void;
  onbrowse: () => void;
}
const { briefing, options, choose, onbrowse }: Props = $props();
const shape = $derived(briefing.shapes.find(({ id }) => id === options.layout));
</script>

{#if options.limit_ms !== null}
  {const limit_ms = $derived(options.limit_ms)}
  <Chooser
    legend={t("briefing.clock.title")}
    values={["none", "limit"] as const}
    chosen={options.stopwatch ? "none" : "limit"}
    words={(clock) => [t(`briefing.clock.${clock}`, { limit_ms })]}
    onchoose={(clock) => choose({ stopwatch: clock === "none" })}
  />
{/if}
{#if options.sizes.length > 0}
  <Chooser
    legend={t("briefing.size")}
    values={options.sizes}
    chosen={options.layout}
    words={(size) => [sizeName(size), t("briefing.size_meaning")]}
    onchoose={(layout) => choose({ layout })}
  />
{/if}
{#if options.can_fall}
  {const on = $derived(briefing.choice.falls ?? false)}
  <Switch {on} words={t("briefing.falls")} onflip={() => choose({ falls: !on })} />
{/if}
{#if briefing.shapes.length > 0}
  <button type="button" class="shapes" data-shapes onclick={onbrowse}>
    {#each shape ? [shape] : briefing.shapes.slice(-3) as { id, outline } (id)}
      <span aria-hidden="true"><Outline {outline} small /></span>
    {/each}
    <b>{shape ? t("briefing.change_shape", { stage: stageName(shape) }) : t("briefing.shapes")}</b>
  </button>
{/if}
<Chooser
  legend={t("briefing.grade")}
  values={options.grades}
  chosen={options.grade}
  words={(grade) => [t(`grade.${grade}.name`), t(`grade.${grade}.meaning`)]}
  onchoose={(grade) => choose({ grade })}
/>

<style>
.shapes {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem;
  padding: 0.3rem;
  border-radius: 0.45rem;
  background: rgb(120 80 20 / 0.13);
}
span {
  display: flex;
  width: 3rem;
  height: 3rem;
}
b {
  flex: 1 1 6rem;
}
</style>
