<!-- Entries with their places, or one player's with their stages. Each opens its replay. -->
<script lang="ts">
import { number } from "../../text/figures.ts";
import { text } from "../../text/sync.ts";
import type { Entry } from "./entries.ts";

const { entries }: { entries: Entry[] } = $props();
const words = text.rankings;
</script>

<ul>
  {#each entries as { id, place, ranking, name, own, score, pairs, ms } (id)}
    <li>
      <a href="#/replay/{id}" class={{ own: own && place }} data-place={place}>
        <span class="aside">{place ? number(place) : ""}</span>
        <bdi>{place ? words.who(name, own) : words.of(ranking)}</bdi>
        <span class="aside">{words.detail(ranking, pairs, ms)}</span>
        <b>{number(score)}</b>
      </a>
    </li>
  {/each}
</ul>

<style>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
a {
  display: grid;
  grid-template-columns: minmax(1.4rem, auto) minmax(0, 1fr) auto minmax(3.6rem, auto);
  align-items: baseline;
  gap: 0.5rem;
  padding: 0.45rem 0.3rem;
  border-top: 1px solid rgb(105 80 47 / 0.25);
  text-align: right;
  text-decoration: none;
}
bdi {
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.own {
  background: #fff7e0;
  box-shadow: inset 0.2rem 0 var(--cinnabar);
  font-weight: 700;
}
a:hover {
  background: rgb(255 255 255 / 0.35);
}
@container window (width < 19rem) {
  a {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.5rem;
  }
}
</style>
