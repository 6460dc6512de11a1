<!-- A link to the game's deal, and its record as a file. -->
<script lang="ts">
import type { GameView } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import { download } from "../../bridge/files.ts";
import { t } from "../../locales/index.ts";
import Scroll from "../../parts/Scroll.svelte";

const { game, onclose }: { game: GameView; onclose: () => void } = $props();
const link = $derived(game.link && new URL(`#/${game.link}`, location.href).href);
let field = $state<HTMLInputElement>();
let copied = $state(false);

async function copy(link: string): Promise<void> {
  field?.select();
  try {
    await navigator.clipboard.writeText(link);
    copied = true;
  } catch {
    // Plain HTTP has no clipboard. The link is selected, for the player to copy.
  }
}

function saveRecord(): void {
  const name = `four-rivers-${game.stage ?? game.mode}-${game.id.slice(-8)}.json`;
  download(name, JSON.stringify(app.record));
}
</script>

<Scroll title={t("share.title")} onescape={onclose}>
  {#if link}
    <p>{t("share.link")}</p>
    <input readonly value={link} aria-label={t("share.link")} bind:this={field}>
    <button type="button" class="button main" onclick={() => copy(link)}>
      {copied ? t("share.copied") : t("share.copy")}
    </button>
  {/if}
  <button type="button" class="button" onclick={saveRecord}>{t("share.record")}</button>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common.back")}</button>
  {/snippet}
</Scroll>
