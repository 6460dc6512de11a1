<script lang="ts">
import { look } from "../art/look.svelte.ts";
import Volumes from "../audio/Volumes.svelte";
import { t } from "../locales/index.ts";
import FullScreen from "../parts/controls/FullScreen.svelte";
import Switch from "../parts/controls/Switch.svelte";
import Scroll from "../parts/Scroll.svelte";
import { setLook, settings, toggle } from "../settings.svelte.ts";
import ProfileFile from "./ProfileFile.svelte";

const { onclose }: { onclose: () => void } = $props();
</script>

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
  </div>
  <ProfileFile />
  <p class="aside">{t("settings.kept")} <a href="licences.txt">{t("settings.licences")}</a></p>
  {#snippet footer()}
    <button type="button" class="button main" onclick={onclose}>{t("common.back")}</button>
  {/snippet}
</Scroll>
