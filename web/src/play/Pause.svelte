<script lang="ts">
import Modal from "../parts/Modal.svelte";
import Scroll from "../parts/Scroll.svelte";
import HowToPlay from "../screens/HowToPlay.svelte";
import { type Setting, settings, toggle } from "../settings.svelte.ts";
import { text } from "../text/catalogue.ts";
import Retry from "./Retry.svelte";

const { zen, onresume }: { zen: boolean; onresume: () => void } = $props();
const switches = $derived<Setting[]>(zen ? ["lightKin", "riverSense"] : ["lightKin"]);
let showing = $state<"menu" | "retry" | "rules">("menu");
const toMenu = () => (showing = "menu");
</script>

<Modal onescape={onresume}>
  {#if showing === "rules"}
    <HowToPlay onclose={toMenu} />
  {:else if showing === "retry"}
    <Scroll title={text.retry.open}>
      <p>{text.retry.ask}</p>
      <div class="buttons"><Retry /></div>
      {#snippet footer()}
        <button type="button" class="button" onclick={toMenu}>{text.back}</button>
      {/snippet}
    </Scroll>
  {:else}
    <Scroll title={text.pause.title}>
      <button type="button" class="button main" onclick={onresume}>{text.pause.resume}</button>
      {#each switches as setting (setting)}
        <button
          type="button"
          role="switch"
          aria-checked={settings[setting]}
          onclick={() => toggle(setting)}
        >
          {text.pause[setting]}<i></i>
        </button>
      {/each}
      <small>{text.pause.kept}</small>
      {#snippet footer()}
        <a class="button" href="#/">{text.home}</a>
        <button type="button" class="button" onclick={() => (showing = "rules")}>
          {text.howToPlay.title}
        </button>
        <button type="button" class="button" onclick={() => (showing = "retry")}>
          {text.retry.open}
        </button>
      {/snippet}
    </Scroll>
  {/if}
</Modal>

<style>
[role="switch"] {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  min-height: 2.5rem;
  text-align: left;
}
i {
  flex: none;
  width: 2.8rem;
  height: 1.5rem;
  border-radius: 1rem;
  background:
    radial-gradient(circle, #fffaf0 0.55rem, transparent 0.6rem) left / 1.5rem no-repeat #94805c;
  box-shadow: inset 0 0.08rem 0.25rem rgb(0 0 0 / 0.4);
  transition: 0.15s;
}
[aria-checked="true"] i {
  background-color: #216553;
  background-position: right;
}
small {
  color: var(--faded-ink);
  font-size: 0.95rem;
}
</style>
