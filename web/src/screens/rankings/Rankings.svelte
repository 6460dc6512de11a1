<!-- A ranking's top 100, and the player's own place. -->
<script lang="ts">
import { untrack } from "svelte";
import { today } from "../../bridge/calendar.ts";
import Back from "../../parts/controls/Back.svelte";
import Chooser from "../../parts/controls/Chooser.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { route } from "../../route.svelte.ts";
import { membership } from "../../sync/membership.svelte.ts";
import { syncLoop } from "../../sync/sync-loop.svelte.ts";
import { links } from "../../text/links.ts";
import { text } from "../../text/sync.ts";
import Entries from "./Entries.svelte";
import type { Ranking } from "./entries.ts";
import { problemOf } from "./problem.ts";

type Tab = keyof typeof words.tabs;

const { name }: { name: string } = $props();
const words = text.rankings;
const TABS = Object.keys(words.tabs) as Tab[];
const tab = $derived(name.split("-")[0] as Tab);
let ranking = $state.raw<Ranking & { of: string }>();
let problem = $state<string | null>(null);

$effect(() => {
  // A game that has just been sent may have changed it.
  void [syncLoop.unsent, syncLoop.expecting];
  const of = name;
  if (!membership.server || (!membership.member && syncLoop.expecting)) return;
  problem = null;
  untrack(() => membership.call<Ranking>("GET", `rankings/${encodeURIComponent(of)}`)).then(
    (found) => {
      if (of === name) ranking = { ...found, of };
    },
    (error) => (problem = problemOf(error, links.noRanking)),
  );
});
</script>

<Scroll title={words.title}>
  {#if membership.server === null}
    <p>{words.noServer}</p>
  {:else}
    <Chooser
      legend={words.title}
      values={TABS}
      chosen={tab}
      words={(tab) => [words.tabs[tab]]}
      onchoose={(tab) => route.replace(`rankings/${tab === "daily" ? `daily-${today()}` : tab}`)}
    />
    {#if ranking?.of === name}
      {const { top, own } = $derived(ranking)}
      <p>{words.rules[name] ?? words.of(name)}</p>
      {#if own && (own.place ?? 0) > 5}
        <Entries entries={[own]} />
      {/if}
      <Entries entries={top} />
      <p class="aside">{top.length > 0 ? words.hint : words.empty}</p>
    {:else if !problem}
      <p role="status">{syncLoop.failure ? text.unreached : text.looking}</p>
    {/if}
    <Problem words={problem} />
  {/if}
  {#snippet footer()}
    <Back />
    {#if membership.server && !membership.member}
      <a class="button main" href="#/sync">{words.join}</a>
    {/if}
  {/snippet}
</Scroll>
