<!-- Names the account that a code opens, and joins it once the player agrees. -->
<script lang="ts">
import { onMount } from "svelte";
import { thisDevice } from "../../keeping/device.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import Field from "../../parts/controls/Field.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { addToJoin } from "../../players/changes.ts";
import { family, hasPlayed } from "../../players/family.svelte.ts";
import { household, nameOf } from "../../players/household.svelte.ts";
import { membership } from "../../sync/membership.svelte.ts";
import { Request } from "../../sync/request.svelte.ts";
import type { AccountPreview } from "../../sync/server.ts";
import CopyCode from "./CopyCode.svelte";

interface Props {
  code: string;
  /** Whether the code came by a link, which iOS opens in the browser and never in the app. */
  linked?: boolean;
  /** The player has corrected the code. */
  oncode: (typed: string) => void;
  onclose: () => void;
}
const { code, linked = false, oncode, onclose }: Props = $props();
const { ios, installed } = thisDevice();
const request = new Request();
let host = $state.raw<AccountPreview>();
const already = $derived(!request.busy && host?.account === membership.member?.account);
/** Whether somebody else's journey could be merged in by mistake. */
let played = $state(false);
$effect(() => {
  void hasPlayed().then((has) => (played = has));
});

function preview(): void {
  void request.make(async () => {
    host = await membership.preview(code);
  });
}

onMount(preview);

async function join(): Promise<void> {
  await membership.join(code);
  onclose();
}
</script>

<Scroll title={t("join.title")} onescape={onclose}>
  {#if host}
    <p>{already ? t("join.already") : t("join.asks")}</p>
    <h2><bdi>{host.name}</bdi></h2>
    {#if linked && ios && !installed}
      <div class="slip" data-sync="app-instead">
        <p>{t("join.app_instead")}</p>
        <p class="code">{code}</p>
        <CopyCode {code} />
      </div>
    {/if}
    {#if !already}
      <p class="aside">{sentences([t("join.merges"), membership.member && t("join.leaves")])}</p>
      {#if household.players.length > 1}
        <p><b>{t("players.join.as", { name: nameOf(household.player) })}</b></p>
      {/if}
      <!-- A typed code may be the recovery key, which must stay out of the browser's history. -->
      {#if linked && !family.isHere && (played || membership.member)}
        {const { name } = $derived(host)}
        <button
          type="button"
          class="button"
          onclick={() => request.make(() => addToJoin(name, code))}
        >
          {t("players.join.new")}
        </button>
      {/if}
      {#if membership.server?.accounts === "open"}
        <p class="aside">{t("sync.published")}</p>
      {/if}
    {/if}
  {:else if request.busy}
    <p role="status">{t("sync.asking")}</p>
  {/if}
  <Problem problem={request.problem} />
  {#if request.problem && !host}
    <Field
      label={t("sync.code")}
      action={t("sync.next")}
      value={code}
      onenter={(typed) => (typed === code ? preview() : oncode(typed))}
    />
  {/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common.back")}</button>
    {#if host && !already}
      <button type="button" class="button main" data-sync="join" onclick={() => request.make(join)}>
        {t("join.confirm")}
      </button>
    {/if}
  {/snippet}
</Scroll>

<style>
h2 {
  overflow: hidden;
  overflow-wrap: anywhere;
}
.slip {
  background: #fff7e0;
  box-shadow: inset 0 0 0 0.15rem rgb(168 50 31 / 0.55);
}
</style>
