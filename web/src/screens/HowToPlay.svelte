<script lang="ts">
import Scroll from "../parts/Scroll.svelte";
import ToolIcon from "../parts/ToolIcon.svelte";
import Table from "../table/Table.svelte";
import { text } from "../text/catalogue.ts";
import { EXAMPLES } from "./examples.ts";

const { onclose }: { onclose: () => void } = $props();
const words = text.howToPlay;
const keysOf = <Key extends string>(entries: Record<Key, unknown>) => Object.keys(entries) as Key[];
</script>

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
  <p>{words.scoring}</p>
  <ul aria-label={words.tools}>
    {#each keysOf(text.tools) as tool (tool)}
      <li>
        <ToolIcon {tool} /><span><b>{text.tools[tool]}.</b> {text.toolUses[tool]}</span>
      </li>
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
  grid-template-columns: repeat(auto-fit, minmax(max(8rem, 30%), 1fr));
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
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
}
li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  text-align: left;
}
</style>
