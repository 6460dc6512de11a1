<!-- The tile styles and table lacquers: what is owned can be put on, and the rest bought. -->
<script lang="ts">
import type { ShopItem } from "#generated/protocol.ts";
import { type Lacquer, look, type TileStyle } from "../art/look.svelte.ts";
import { app } from "../bridge/app.svelte.ts";
import { lookAt } from "../bridge/screen.svelte.ts";
import Coins from "../parts/figures/Coins.svelte";
import LacquerSample from "../parts/figures/LacquerSample.svelte";
import StyleSample from "../parts/figures/StyleSample.svelte";
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import { ASKED, tapGuard } from "../parts/tap-guard.ts";
import Waiting from "../parts/Waiting.svelte";
import { wear } from "../settings.svelte.ts";
import { text } from "../text/catalogue.ts";

const { onclose }: { onclose: () => void } = $props();
const words = text.shop;
const shop = lookAt("shop");
const coins = $derived(app.view?.summary.coins ?? 0);
let wanted = $state.raw<ShopItem | null>(null);
let bought = $state<string | null>(null);
const leave = () => (wanted = null);

const isStyle = ({ id }: ShopItem) => id in text.styles;
const nameOf = ({ id }: ShopItem) => text.styles[id] ?? text.lacquers[id] ?? id;

function putOn(ware: ShopItem): void {
  wear(isStyle(ware) ? { style: ware.id as TileStyle } : { lacquer: ware.id as Lacquer });
}

function choose(ware: ShopItem): void {
  if (ware.owned) putOn(ware);
  else wanted = ware;
}

function buy(ware: ShopItem): void {
  app.send({ do: "buy_ware", ware: ware.id });
  bought = ware.id;
  leave();
}

// The engine may refuse a purchase, and so may the storage, if another tab has gone on.
$effect(() => {
  const { styles = [], lacquers = [] } = shop.screen ?? {};
  const ware = [...styles, ...lacquers].find(({ id, owned }) => owned && id === bought);
  if (!ware) return;
  bought = null;
  void app.stored.then(() => app.trouble || putOn(ware));
});
</script>

{#snippet sample(ware: ShopItem)}
  {#if isStyle(ware)}
    <StyleSample style={ware.id as TileStyle} />
  {:else}
    <LacquerSample lacquer={ware.id as Lacquer} />
  {/if}
{/snippet}

{#snippet shelf(title: string, wares: ShopItem[], worn: string)}
  <h2>{title}</h2>
  <div class="shelf">
    {#each wares as ware (ware.id)}
      <button
        type="button"
        data-ware={ware.id}
        aria-pressed={ware.id === worn}
        disabled={!ware.owned && ware.price === null}
        onclick={() => choose(ware)}
      >
        {@render sample(ware)}
        <b>{nameOf(ware)}</b>
        {#if ware.owned}
          {ware.id === worn ? words.worn : words.owned}
        {:else if ware.river}
          {words.fromRiver(ware.river)}
        {:else}
          <Coins count={ware.price ?? 0} />
        {/if}
      </button>
    {/each}
  </div>
{/snippet}

{#if shop.screen}
  <Scroll title={words.title} wide>
    {@render shelf(words.styles, shop.screen.styles, look.style)}
    {@render shelf(words.lacquers, shop.screen.lacquers, look.lacquer)}
    {#snippet footer()}
      <p class="purse" data-purse><Coins count={coins} /></p>
      <button type="button" class="button main" onclick={onclose}>{text.back}</button>
    {/snippet}
  </Scroll>
{:else}
  <Waiting />
{/if}
{#if wanted}
  {const ware = $derived(wanted)}
  {const price = $derived(wanted?.price ?? 0)}
  <Modal onescape={leave}>
    <Scroll title={words.ask(nameOf(ware))}>
      <div class="wanted">{@render sample(ware)}</div>
      <p>{price > coins ? words.lacking(price - coins) : text.prompts.purse(coins)}</p>
      {#snippet footer()}
        <button type="button" class="button" onclick={leave}>{text.notNow}</button>
        <button
          type="button"
          class="button main"
          disabled={price > coins}
          {@attach tapGuard(ASKED)}
          onclick={() => buy(ware)}
        >
          {words.pay(price)}
        </button>
      {/snippet}
    </Scroll>
  </Modal>
{/if}

<style>
h2 {
  font-size: 1.25rem;
}
.shelf {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.2rem, 1fr));
  gap: 0.5rem;
}
.shelf button {
  display: grid;
  justify-items: center;
  gap: 0.1rem;
  padding: 0.45rem 0.2rem 0.3rem;
  border-radius: 0.45rem;
  background: rgb(120 80 20 / 0.13);
  font-size: 0.95rem;
}
.shelf [aria-pressed="true"] {
  background: rgb(33 101 83 / 0.16);
  box-shadow: inset 0 0 0 0.15rem #216553;
}
.shelf :disabled {
  color: var(--faded-ink);
  cursor: default;
}
.purse {
  display: grid;
  place-content: center;
  font-size: 1.3rem;
}
.wanted {
  margin: auto;
  zoom: 1.8;
}
</style>
