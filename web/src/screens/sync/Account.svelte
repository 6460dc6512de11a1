<!-- The account that this device is in. -->
<script lang="ts">
import { onMount } from "svelte";
import { app } from "../../bridge/app.svelte.ts";
import Back from "../../parts/controls/Back.svelte";
import Field from "../../parts/controls/Field.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { type Member, membership } from "../../sync/membership.svelte.ts";
import { excuse, Request } from "../../sync/request.svelte.ts";
import { syncLoop } from "../../sync/sync-loop.svelte.ts";
import { text as common } from "../../text/catalogue.ts";
import { text } from "../../text/sync.ts";
import Invite from "./Invite.svelte";
import RecoveryKey from "./RecoveryKey.svelte";

interface Device {
  id: string;
  name: string;
  seen_at: number;
}
interface Account {
  name: string;
  listed: boolean;
  devices: Device[];
  recovery_key_id?: string | null;
}
type Step = keyof typeof text.steps;

// A device that has just joined should show while the player is still looking.
const LOOK_MS = 3000;

const { member, oncode }: { member: Member; oncode: (typed: string) => void } = $props();
const request = new Request();
const accounts = $derived(membership.server?.accounts);
let account = $state.raw<Account>();
let asking = $state.raw<{ step: Step; device?: Device } | null>(null);
// A device that comes has used the code on show.
let codesUsed = $state(0);
const name = $derived(account?.name);

const STEPS: Record<Step, (device?: Device) => Promise<unknown>> = {
  remove: (device) => membership.call("DELETE", `account/devices/${device?.id}`).then(look),
  key: renewKey,
  leave: () => membership.leave("device"),
  erase: () => membership.leave("account"),
};

async function renewKey(): Promise<void> {
  // If the reply is lost, the old key is dead all the same.
  account = undefined;
  const made = await membership.call<{ recovery_key: string }>("POST", "account/recovery-key");
  await membership.keepRecoveryKey(made.recovery_key);
  await look();
}

async function look(): Promise<void> {
  const now = await membership.call<Account>("GET", "account");
  const known = account?.devices.map(({ id }) => id);
  if (known && now.devices.some(({ id }) => !known.includes(id))) codesUsed++;
  account = now;
}

onMount(() => {
  const quietly = () => {
    if (document.visibilityState === "visible" && !request.busy) look().catch(() => {});
  };
  quietly();
  const timer = setInterval(quietly, LOOK_MS);
  return () => clearInterval(timer);
});

function change(changes: Partial<Account>): void {
  void request.make(async () => {
    account = await membership.call("PATCH", "account", changes);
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
    {text.steps[step][0]}
  </button>
{/snippet}

{#if asking}
  {const { step, device } = $derived(asking)}
  {const [, question, outcome, answer] = $derived(text.steps[step])}
  <Scroll title={question} onescape={() => (asking = null)}>
    {#if device}
      <p>
        <b><bdi>{device.name}</bdi></b><br>{text.lastSeen(device.seen_at)}
      </p>
    {/if}
    <p>{outcome}</p>
    <Problem words={request.problem} />
    {#snippet footer()}
      <button type="button" class="button" onclick={() => (asking = null)}>{common.cancel}</button>
      <button
        type="button"
        class="button main"
        {@attach tapGuard(ASKED)}
        onclick={() => agree(step, device)}
      >
        {answer}
      </button>
    {/snippet}
  </Scroll>
{:else}
  <Scroll title={text.title} roomy>
    <p role="status">
      {syncLoop.state === "off" ? "" : text.states[syncLoop.state]}
      {syncLoop.state === "refused" ? excuse(syncLoop.failure) : ""}
      {app.view?.games_not_synced ? text.gamesLeftHere(app.view.games_not_synced) : ""}
    </p>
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
            label={text.name}
            action={text.rename}
            value={name}
            onenter={(name) => change({ name })}
          />
          <Problem words={request.problem} />
          {#if accounts === "open"}
            <p class="aside">{text.published}</p>
          {/if}
          <Switch
            on={account.listed}
            words={text.listed}
            onflip={() => change({ listed: !account?.listed })}
          />
          <table class="ledger" data-devices>
            <caption>
              {text.devices}
            </caption>
            <tbody>
              {#each account.devices as device (device.id)}
                <tr>
                  <th scope="row">
                    <bdi>{device.name}</bdi> <span class="aside">{text.seen(device.seen_at)}</span>
                  </th>
                  <td>
                    {#if device.id === member.device}
                      {text.thisDevice}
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
              <summary>{text.join.another}</summary>
              <Field label={text.code} action={text.next} onenter={oncode} />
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
