<!-- A ranking's top 100, and the player's own place. -->
<script lang="ts">
import { untrack } from "svelte";
import { today } from "../../bridge/calendar.ts";
import { formatMessage, type Message, message, t } from "../../locales/index.ts";
import Back from "../../parts/controls/Back.svelte";
import Chooser from "../../parts/controls/Chooser.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { route } from "../../route.svelte.ts";
import { membership } from "../../sync/membership.svelte.ts";
import type { Ranking } from "../../sync/server.ts";
import { syncLoop } from "../../sync/sync-loop.svelte.ts";
import Entries from "./Entries.svelte";
import { modeOfRanking, RANKED_MODES, rankingName } from "./names.ts";
import { problemOf } from "./problem.ts";

const { name }: { name: string } = $props();
const mode = $derived(modeOfRanking(name));
let ranking = $state.raw<Ranking & { of: string }>();
let problem = $state.raw<Message | null>(null);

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
    (error) => (problem = problemOf(error, message("rankings.no_ranking"))),
  );
});

function open(id: string): void {
  const { ranking, dated } = RANKED_MODES.find((mode) => mode.id === id) ?? {};
  route.replace(`rankings/${dated ? `${ranking}-${today()}` : ranking}`);
}
</script>

<Scroll title={t("rankings.title")}>
  {#if membership.server === null}
    <p>{t("rankings.no_server")}</p>
  {:else}
    <Chooser
      legend={t("rankings.title")}
      values={RANKED_MODES.map(({ id }) => id)}
      chosen={mode?.id ?? ""}
      words={(id) => [formatMessage({ code: `mode.${id}.short_name` })]}
      onchoose={open}
    />
    {#if ranking?.of === name}
      {const { top, own } = $derived(ranking)}
      <p>
        {mode?.ranking_rule ? formatMessage(mode.ranking_rule) : rankingName(name)}
      </p>
      {#if own && (own.place ?? 0) > 5}
        <Entries entries={[own]} />
      {/if}
      <Entries entries={top} />
      <p class="aside">{top.length > 0 ? t("rankings.hint") : t("rankings.empty")}</p>
    {:else if !problem}
      <p role="status">{syncLoop.failure ? t("sync.unreached") : t("sync.asking")}</p>
    {/if}
    <Problem {problem} />
  {/if}
  {#snippet footer()}
    <Back />
    {#if membership.server && !membership.member}
      <a class="button main" href="#/sync">{t("rankings.join")}</a>
    {/if}
  {/snippet}
</Scroll>
