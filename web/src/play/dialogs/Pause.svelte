<script lang="ts">
import type { GameView } from "#generated/protocol.ts";
import Volumes from "../../audio/Volumes.svelte";
import { shortcutOf } from "../../keys.ts";
import FullScreen from "../../parts/controls/FullScreen.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import Modal from "../../parts/Modal.svelte";
import Scroll from "../../parts/Scroll.svelte";
import HowToPlay from "../../screens/HowToPlay.svelte";
import Keys from "../../screens/Keys.svelte";
import Shop from "../../screens/Shop.svelte";
import { settings, toggle } from "../../settings.svelte.ts";
import { text } from "../../text/catalogue.ts";
import Leave from "./Leave.svelte";
import Retry from "./Retry.svelte";
import Share from "./Share.svelte";

type Sheet = "menu" | "retry" | "rules" | "shop" | "share" | "keys";

const { game, first, onresume }: { game: GameView; first: Sheet; onresume: () => void } = $props();
const switches = $derived([
  "lightKin",
  ...(game.mode === "zen" ? ["riverSense" as const] : []),
] as const);
let showing = $derived(first);
const toMenu = () => (showing = "menu");
const stepBack = () => (showing === first || showing === "menu" ? onresume() : toMenu());

function resumeOnP(event: KeyboardEvent): void {
  if (shortcutOf(event) !== "p" || event.repeat) return;
  event.preventDefault();
  onresume();
}
</script>

<svelte:window onkeydown={resumeOnP} />

{#snippet door(to: Sheet, name: string)}
  <button type="button" class="button" onclick={() => (showing = to)}>{name}</button>
{/snippet}

<Modal onescape={stepBack}>
  {#if showing === "rules"}
    <HowToPlay onclose={toMenu} />
  {:else if showing === "shop"}
    <Shop onclose={toMenu} />
  {:else if showing === "keys"}
    <Keys onclose={stepBack} />
  {:else if showing === "share"}
    <Share {game} onclose={toMenu} />
  {:else if showing === "retry"}
    <Scroll title={text.retry.open}>
      <p>{game.fixed ? text.retry.askFixed : text.retry.ask}</p>
      <div class="buttons"><Retry {game} /></div>
      {#snippet footer()}
        {@render door("menu", text.back)}
      {/snippet}
    </Scroll>
  {:else}
    <Scroll title={text.pause.title}>
      <p>{text.gameName(game)}</p>
      <button type="button" class="button main" onclick={onresume}>{text.pause.resume}</button>
      <div class="buttons">
        {@render door("shop", text.shop.title)}
        {@render door("share", text.share.open)}
        {@render door("keys", text.keys.title)}
      </div>
      {#each switches as setting (setting)}
        <Switch
          on={settings[setting]}
          words={text.switches[setting]}
          onflip={() => toggle(setting)}
        />
      {/each}
      <FullScreen />
      <Volumes />
      <p class="aside">{text.pause.kept}</p>
      {#snippet footer()}
        <Leave {game} />
        {@render door("rules", text.howToPlay.title)}
        {@render door("retry", text.retry.open)}
      {/snippet}
    </Scroll>
  {/if}
</Modal>
