<!-- The four rivers as one long scroll. -->
<script lang="ts">
import { untrack } from "svelte";
import type { MapNode, River } from "#generated/protocol.ts";
import { picture } from "../../art/images.ts";
import { app } from "../../bridge/app.svelte.ts";
import { lookAt } from "../../bridge/screen.svelte.ts";
import { t } from "../../locales/index.ts";
import { hasPlace, keepPlace } from "../../parts/place.ts";
import Waiting from "../../parts/Waiting.svelte";
import Legend from "./Legend.svelte";
import RiverMap from "./RiverMap.svelte";
import SideChannel from "./SideChannel.svelte";
import Tale from "./Tale.svelte";

const map = lookAt("map");
const summary = $derived(app.view?.summary);
let scroll = $state<HTMLElement>();
let reread = $state<string | null>(null);
let channel = $state.raw<MapNode[] | null>(null);
let inView = $state<string>();
const forTitle = $derived(
  map.screen?.rivers.flatMap(({ nodes }) => nodes).filter((node) => node.for_title).length ?? 0,
);
const tale = $derived(summary?.tale ?? reread);

/** Scroll to the player's next stage: on one river, or with none given on the whole map. */
function show(river?: River): void {
  const within = river ? `[data-river="${river}"]` : "";
  const target = ["[data-boat]", "[data-ahead]", "h2"]
    .map((part) => scroll?.querySelector(`${within} ${part}`))
    .find(Boolean);
  target?.scrollIntoView({ block: "center" });
}

function noteRiverInView(): void {
  const rivers = [...(scroll?.querySelectorAll<HTMLElement>("[data-river]") ?? [])];
  inView = rivers.findLast((river) => river.getBoundingClientRect().top < innerHeight / 2)?.dataset
    .river;
}

function close(tale: string): void {
  app.send({ do: "read_tale", tale });
  reread = null;
}

// The map opens where it was left, unless the boat has sailed on since.
$effect(() => {
  if (!scroll) return;
  const name = untrack(() => `map ${summary?.next_stage?.id}`);
  if (!hasPlace(name, scroll)) untrack(show);
  noteRiverInView();
  return keepPlace(name, scroll, scroll.parentElement ?? scroll);
});
</script>

{#snippet iconLink(screen: string, icon: string, name: string)}
  <a class="button icon" href="#/{screen}">
    <img src={picture(icon)} alt="">{name}
  </a>
{/snippet}

{#if map.screen && summary}
  <main>
    <header>
      <a class="button" href="#/">{t("common.home")}</a>
      <p>
        <span><img src={picture("medal")} alt="">{t("common.medals", summary)}</span>
        <span data-coins={summary.coins}>
          <img src={picture("coin")} alt="">{t("common.coins", summary)}
        </span>
      </p>
      {@render iconLink("collection", "vault", t("collection.title"))}
      {@render iconLink("shop", "stall", t("shop.title"))}
    </header>
    <div class="scroll" bind:this={scroll} onscroll={noteRiverInView}>
      <p class="title-rule">{t("map.title_rule", { stages: forTitle })}</p>
      {#each map.screen.rivers as view (view.river)}
        <RiverMap
          {view}
          boatAt={summary.next_stage?.id}
          onread={(tale) => (reread = tale)}
          onfork={(stages) => (channel = stages)}
        />
      {/each}
    </div>
    <Legend />
    <nav aria-label={t("map.rivers")}>
      {#each map.screen.rivers as { river, gate } (river)}
        <button
          type="button"
          class={{ shut: gate }}
          aria-current={river === inView}
          onclick={() => show(river)}
        >
          {#if gate}
            <img src={picture("lock-a")} alt="">
          {/if}
          {t(`river.${river}.short_name`)}
        </button>
      {/each}
    </nav>
  </main>
  {#if tale}
    {#key tale}
      <Tale {tale} onclose={close} />
    {/key}
  {:else if channel}
    <SideChannel {channel} onclose={() => (channel = null)} />
  {/if}
{:else if !app.trouble}
  <Waiting />
{/if}

<style>
main {
  display: flex;
  flex-direction: column;
  height: 100%;
}
header,
nav {
  z-index: 1;
  display: flex;
  align-items: center;
  gap: 0.4rem;
  padding-inline: max(0.5rem, 50% - 18rem);
  background: var(--lacquer);
  box-shadow:
    var(--brass-edge),
    0 0 0.8rem #000a;
}
header {
  padding-block: max(0.35rem, env(safe-area-inset-top)) 0.35rem;
}
header p {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: space-evenly;
  gap: 0 0.6rem;
  color: var(--pale-gold);
  font-size: min(1.05rem, 4.6vw);
  line-height: 1.2;
}
header span {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  font-weight: 700;
}
header img {
  width: 1.2em;
}
.icon {
  padding: 0.2rem 0.45rem;
  font-size: min(0.85rem, 4.5vw);
  line-height: 1.1;
}
a img {
  width: 1.6rem;
}
.title-rule {
  padding: 0.4rem max(0.6rem, 50% - 20rem);
  background: #f8edd0;
  color: #3a2a18;
  text-align: center;
}
.scroll {
  flex: 1;
  overflow: hidden auto;
  background: #e9e2cc;
  container-type: inline-size;
  scrollbar-color: #a3824a #e9e2cc;
}
nav {
  padding-bottom: env(safe-area-inset-bottom);
}
nav button {
  flex: auto;
  min-height: 2.75rem;
  color: var(--pale-gold);
  font-family: var(--display);
  font-size: 1.1rem;
  word-break: keep-all;
}
nav [aria-current="true"] {
  background: rgb(255 214 110 / 0.16);
  text-decoration: underline 0.12em;
  text-underline-offset: 0.3em;
}
nav img {
  display: inline;
  width: 1em;
  filter: grayscale(1) brightness(1.6);
  vertical-align: -0.1em;
}
nav .shut {
  color: #b09a78;
}
@container window (width < 19rem) {
  header,
  nav {
    flex-wrap: wrap;
    gap: 0 1.5vw;
    padding-inline: 1.5vw;
  }
  header p {
    flex-basis: 100%;
    order: 1;
    font-size: 0.9rem;
  }
  header > :first-child {
    margin-inline-end: auto;
  }
  header img {
    width: 8vw;
  }
  nav button {
    min-height: 13.5vw;
    font-size: 6.5vw;
  }
}
</style>
