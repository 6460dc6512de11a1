<!-- The deal that a link names. -->
<script lang="ts">
import { onMount } from "svelte";
import { app } from "../bridge/app.svelte.ts";
import { t } from "../locales/index.ts";
import Scroll from "../parts/Scroll.svelte";
import LastGame from "./LastGame.svelte";

const { query }: { query: URLSearchParams } = $props();
let link = $state<"new" | "followed" | "bad">("new");

onMount(() => {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  app.send({
    do: "follow_link",
    seed: query.get("seed") ?? "",
    grade: query.get("grade"),
    layout: query.get("layout"),
    reloaded: !app.ready && visit?.type === "reload",
  });
  link = "followed";
  return app.listen((events) => {
    if (events.some(({ event }) => event === "bad_link")) link = "bad";
  });
});
</script>

{#if link === "bad"}
  <Scroll title={t("bad_link.title")}>
    <p>{t("bad_link.detail")}</p>
    {#snippet footer()}
      <a class="button main" href="#/">{t("common.home")}</a>
    {/snippet}
  </Scroll>
{:else if link === "followed"}
  <LastGame />
{/if}
