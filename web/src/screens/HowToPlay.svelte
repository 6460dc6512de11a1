<script lang="ts">
import ToolIcon from "../parts/figures/ToolIcon.svelte";
import Scroll from "../parts/Scroll.svelte";
import Table from "../table/Table.svelte";
import { text } from "../text/catalogue.ts";
import { EXAMPLES } from "./examples.ts";

const { onclose }: { onclose: () => void } = $props();
const words = text.howToPlay;
const keysOf = <Key extends string>(entries: Record<Key, unknown>) => Object.keys(entries) as Key[];
</script>

{#snippet line(name: string, rule: string)}
  <span><b>{name}.</b> {rule}</span>
{/snippet}

<Scroll title={words.title} wide>
  <p class="goal">{words.goal}</p>
  <div class="examples">
    {#each keysOf(EXAMPLES) as name (name)}
      <figure>
        <div inert><Table {...EXAMPLES[name]} /></div>
        <figcaption>{words[name]}</figcaption>
      </figure>
    {/each}
  </div>
  <h2>{words.headings.tools}</h2>
  <ul>
    {#each keysOf(words.tools) as tool (tool)}
      <li><ToolIcon {tool} />{@render line(words.tools[tool], text.toolUses[tool])}</li>
    {/each}
  </ul>
  <h2>{words.headings.scoring}</h2>
  <ul>
    {#each words.scoring as [name, rule] (name)}
      <li>{@render line(name, rule)}</li>
    {/each}
  </ul>
  <h2>{words.headings.obstacles}</h2>
  <ul>
    {#each keysOf(words.obstacles) as obstacle (obstacle)}
      <li>{@render line(text.briefing.obstacles[obstacle], words.obstacles[obstacle])}</li>
    {/each}
  </ul>
  <h2>{words.headings.tactics}</h2>
  <ul>
    {#each Object.values(text.briefing.tips) as tip (tip)}
      <li>{tip}</li>
    {/each}
  </ul>
  {#snippet footer()}
    <button type="button" class="button main" onclick={onclose}>{text.back}</button>
  {/snippet}
</Scroll>

<style>
.goal {
  font-size: 1.1rem;
}
.examples,
ul {
  display: grid;
  gap: 0.6rem 0.9rem;
  margin: 0;
  padding: 0;
}
.examples {
  grid-template-columns: repeat(auto-fit, minmax(clamp(30%, 8rem, 100%), 1fr));
}
figure {
  margin: 0;
}
figure div {
  display: flex;
  aspect-ratio: 1.1;
}
figcaption {
  margin-top: 0.3rem;
  font-weight: 700;
  line-height: 1.1;
}
ul {
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
}
h2 {
  margin-top: 0.5rem;
  color: var(--cinnabar);
  font-size: 1.25rem;
}
li {
  display: flex;
  align-items: start;
  gap: 0.6rem;
  text-align: left;
}
</style>
