<script lang="ts">
import { look } from "../art/look.svelte.ts";
import Volumes from "../audio/Volumes.svelte";
import FullScreen from "../parts/controls/FullScreen.svelte";
import Switch from "../parts/controls/Switch.svelte";
import Scroll from "../parts/Scroll.svelte";
import { settings, toggle, wear } from "../settings.svelte.ts";
import { text } from "../text/catalogue.ts";
import ProfileFile from "./ProfileFile.svelte";

const { onclose }: { onclose: () => void } = $props();
</script>

<Scroll title={text.settings.title}>
  {#each ["relaxed", "lightKin", "riverSense"] as const as setting (setting)}
    <Switch on={settings[setting]} words={text.switches[setting]} onflip={() => toggle(setting)} />
  {/each}
  <Switch
    on={look.numerals}
    words={text.switches.numerals}
    onflip={() => wear({ numerals: !look.numerals })}
  />
  <FullScreen />
  <Volumes />
  <div class="buttons">
    <a class="button" href="#/shop">{text.shop.title}</a>
    <a class="button" href="#/keys">{text.keys.title}</a>
    <a class="button" href="#/sync">{text.menu.sync}</a>
  </div>
  <ProfileFile />
  <p class="aside">{text.settings.kept} <a href="licences.txt">{text.licences}</a></p>
  {#snippet footer()}
    <button type="button" class="button main" onclick={onclose}>{text.back}</button>
  {/snippet}
</Scroll>
