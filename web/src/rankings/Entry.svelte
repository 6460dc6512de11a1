<!-- One entry: its replay, or the stages that make up a campaign's total. -->
<script lang="ts">
import { untrack } from "svelte";
import { journey } from "../bridge/journey.svelte.ts";
import Problem from "../parts/Problem.svelte";
import Scroll from "../parts/Scroll.svelte";
import Waiting from "../parts/Waiting.svelte";
import { membership } from "../sync/membership.svelte.ts";
import { Request } from "../sync/request.svelte.ts";
import { text as common } from "../text/catalogue.ts";
import { text } from "../text/sync.ts";
import Entries from "./Entries.svelte";
import type { Replay } from "./entries.ts";
import Watch from "./Watch.svelte";

const { id }: { id: string } = $props();
const words = text.rankings;
const request = new Request();
let entry = $state.raw<Replay>();
const replay = $derived(journey.view?.replay);
const who = $derived(entry ? words.who(entry.name, entry.own) : words.title);

$effect(() => {
  if (membership.server === undefined) return;
  void untrack(() =>
    request.make(async () => {
      entry = await membership.call("GET", `entries/${encodeURIComponent(id)}`);
    }),
  );
});

$effect(() => {
  const record = entry?.record;
  if (!record) return;
  untrack(() => journey.send({ do: "watch", record }));
  return () => untrack(() => journey.send({ do: "watch", record: null }));
});
</script>

{#if entry?.record && replay}
  <Watch {replay} {who} ranking={entry.ranking} />
{:else if entry?.record && journey.pending.length > 0}
  <Waiting />
{:else}
  <Scroll title={words.title}>
    {#if entry?.record}
      <Problem words={words.unplayable} />
    {:else if entry}
      <h2><bdi>{who}</bdi></h2>
      <Entries entries={entry.stages} />
    {:else if !request.problem}
      <p role="status">{text.looking}</p>
    {/if}
    <Problem words={request.problem} />
    {#snippet footer()}
      <a class="button" href="#/rankings/{entry?.ranking ?? "campaign"}">{common.back}</a>
    {/snippet}
  </Scroll>
{/if}
