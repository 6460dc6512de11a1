<script lang="ts">
import { look } from "../art/look.svelte.ts";
import Volumes from "../audio/Volumes.svelte";
import Bring from "../keeping/Bring.svelte";
import { thisDevice } from "../keeping/device.ts";
import { install } from "../keeping/install.svelte.ts";
import Keep from "../keeping/Keep.svelte";
import { t } from "../locales/index.ts";
import FullScreen from "../parts/controls/FullScreen.svelte";
import Switch from "../parts/controls/Switch.svelte";
import Scroll from "../parts/Scroll.svelte";
import { route } from "../route.svelte.ts";
import { setLook, settings, toggle } from "../settings.svelte.ts";
import ProfileFile from "./ProfileFile.svelte";

const { onclose }: { onclose: () => void } = $props();
const { ios, installed } = thisDevice();
</script>

{#if route.query.has("keep")}
  <Keep />
{:else if route.query.has("bring")}
  <Bring />
{:else}
  <Scroll title={t("settings.title")}>
    {#each ["relaxed", "lightKin", "riverSense"] as const as setting (setting)}
      <Switch
        on={settings[setting]}
        words={t(`settings.switch.${setting}`)}
        onflip={() => toggle(setting)}
      />
    {/each}
    <Switch
      on={look.numerals}
      words={t("settings.switch.numerals")}
      onflip={() => setLook({ numerals: !look.numerals })}
    />
    <FullScreen />
    <Volumes />
    <div class="buttons">
      <a class="button" href="#/shop">{t("shop.title")}</a>
      <a class="button" href="#/keys">{t("keys.title")}</a>
      <a class="button" href="#/sync">{t("sync.title")}</a>
      <a class="button" href="#/settings?keep">{t("keep.title")}</a>
      {#if install.offered}
        <button type="button" class="button" onclick={() => install.ask()}>
          {t("install.title")}
        </button>
      {:else if ios && !installed}
        <a class="button" href="#/settings?keep">{t("install.title")}</a>
      {:else if ios}
        <a class="button" href="#/settings?bring">{t("bring.title")}</a>
      {/if}
    </div>
    <ProfileFile />
    <p class="aside">
      {t("settings.kept")}<br>
      {t("settings.version", { version: import.meta.env.VERSION })} ·
      <a href="licences.txt">{t("settings.licences")}</a>
    </p>
    {#snippet footer()}
      <button type="button" class="button main" onclick={onclose}>{t("common.back")}</button>
    {/snippet}
  </Scroll>
{/if}
