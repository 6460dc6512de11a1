<!-- The account that this device is in. -->
<script lang="ts">
import { onMount } from "svelte";
import { app } from "../../bridge/app.svelte.ts";
import { date, sentences } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";
import Back from "../../parts/controls/Back.svelte";
import Field from "../../parts/controls/Field.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { family } from "../../players/family.svelte.ts";
import { explain } from "../../sync/explain.ts";
import { type Member, membership } from "../../sync/membership.svelte.ts";
import { Request } from "../../sync/request.svelte.ts";
import type { Account, Device, Recovery } from "../../sync/server.ts";
import { syncLoop } from "../../sync/sync-loop.svelte.ts";
import Invite from "./Invite.svelte";
import RecoveryKey from "./RecoveryKey.svelte";

type Step = "remove" | "key" | "leave" | "erase";

// A device that has just joined should show while the player is still looking.
const REFRESH_MS = 3000;

const { member, oncode }: { member: Member; oncode: (typed: string) => void } = $props();
const request = new Request();
const accounts = $derived(membership.server?.accounts);
let account = $state.raw<Account>();
let asking = $state.raw<{ step: Step; device?: Device } | null>(null);
// When a device joins, the code on show is used up and a new one is needed.
let codesUsed = $state(0);
const name = $derived(account?.name);
const daySeen = ({ seen_at }: Device) => Math.floor(seen_at / 86_400);
const status = $derived.by(() => {
  const { state, failure } = syncLoop;
  const games = app.view?.games_not_synced;
  return sentences([
    state !== "off" && t(`sync.state.${state}`),
    state === "refused" && formatMessage(explain(failure)),
    games && t("sync.games_left_here", { games }),
  ]);
});

const STEPS: Record<Step, (device?: Device) => Promise<unknown>> = {
  remove: (device) => membership.call("DELETE", `account/devices/${device?.id}`).then(refresh),
  key: renewKey,
  leave: () => membership.leave("device"),
  erase: () => membership.leave("account"),
};

async function renewKey(): Promise<void> {
  // If the reply is lost, the old key is dead all the same.
  account = undefined;
  const made = await membership.call<Recovery>("POST", "account/recovery-key");
  await membership.keepRecoveryKey(made.recovery_key);
  await refresh();
}

async function refresh(): Promise<void> {
  const now = await membership.call<Account>("GET", "account");
  const known = account?.devices.map(({ id }) => id);
  if (known && now.devices.some(({ id }) => !known.includes(id))) codesUsed++;
  account = now;
}

onMount(() => {
  const quietly = () => {
    if (document.visibilityState === "visible" && !request.busy) refresh().catch(() => {});
  };
  quietly();
  const timer = setInterval(quietly, REFRESH_MS);
  return () => clearInterval(timer);
});

function change(changes: Partial<Account>): void {
  void request.make(async () => {
    account = await membership.call<Account>("PATCH", "account", changes);
    family.followName(account);
  });
}

function agree(step: Step, device?: Device): void {
  void request.make(async () => {
    await STEPS[step](device);
    asking = null;
  });
}
</script>

{#snippet ask(step: Step, device?: Device)}
  <button type="button" class="button" onclick={() => (asking = { step, device })}>
    {t(`account.${step}.action`)}
  </button>
{/snippet}

{#if asking}
  {const { step, device } = $derived(asking)}
  <Scroll title={t(`account.${step}.question`)} onescape={() => (asking = null)}>
    {#if device}
      <p>
        <b><bdi>{device.name}</bdi></b><br>{t("account.last_synced", { day: daySeen(device) })}
      </p>
    {/if}
    <p>{t(`account.${step}.detail`)}</p>
    <Problem problem={request.problem} />
    {#snippet footer()}
      <button type="button" class="button" onclick={() => (asking = null)}>
        {t("common.cancel")}
      </button>
      <button
        type="button"
        class="button main"
        {@attach tapGuard(ASKED)}
        onclick={() => agree(step, device)}
      >
        {t(`account.${step}.confirm`)}
      </button>
    {/snippet}
  </Scroll>
{:else}
  <Scroll title={t("sync.title")} roomy>
    <p role="status">{status}</p>
    <div class="halves">
      <div>
        <RecoveryKey {account} />
        {#key codesUsed}
          <Invite />
        {/key}
      </div>
      {#if account}
        <div>
          <Field
            label={t("account.name")}
            action={t("account.rename")}
            value={name}
            onenter={(name) => change({ name })}
          />
          <Problem problem={request.problem} />
          {#if accounts === "open"}
            <p class="aside">{t("sync.published")}</p>
          {/if}
          <Switch
            on={account.listed}
            words={t("account.listed")}
            onflip={() => change({ listed: !account?.listed })}
          />
          <table class="ledger" data-devices>
            <caption>
              {t("account.devices")}
            </caption>
            <tbody>
              {#each account.devices as device (device.id)}
                <tr>
                  <th scope="row">
                    <bdi>{device.name}</bdi> <span class="aside">{date(daySeen(device))}</span>
                  </th>
                  <td>
                    {#if device.id === member.device}
                      {t("account.this_device")}
                    {:else}
                      {@render ask("remove", device)}
                    {/if}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
          {#if accounts !== "automatic"}
            <div class="buttons">
              {@render ask("leave")}
              {#if accounts === "open"}
                {@render ask("key")}
                {@render ask("erase")}
              {/if}
            </div>
          {/if}
          {#if accounts === "open"}
            <details>
              <summary>{t("join.another")}</summary>
              <Field label={t("sync.code")} action={t("sync.next")} onenter={oncode} />
            </details>
          {/if}
        </div>
      {/if}
    </div>
    {#snippet footer()}
      <Back main />
    {/snippet}
  </Scroll>
{/if}

<style>
th span {
  display: block;
}
summary {
  padding-block: 0.3rem;
  cursor: pointer;
}
</style>
