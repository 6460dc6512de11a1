<!-- The recovery key, until it is written down. It shows only once the server says that it works. -->
<script lang="ts">
import { untrack } from "svelte";
import { message, t } from "../../locales/index.ts";
import Problem from "../../parts/Problem.svelte";
import { membership } from "../../sync/membership.svelte.ts";
import { type Account, Refused } from "../../sync/server.ts";

/** `account` is the server's latest answer, which names the key in use by an id. */
const { account }: { account: Account | undefined } = $props();
const key = $derived(membership.member?.recovery_key);
const claim = $derived(`${key} ${account?.recovery_key_id}`);
let checked = $state<string>();
let replaced = $state(false);
let checking = false;

async function check(key: string, claim: string): Promise<void> {
  checking = true;
  try {
    await membership.preview(key);
    [checked, replaced] = [claim, false];
  } catch (error) {
    const dead = error instanceof Refused && error.reason === "wrong_code";
    if (dead && membership.member?.recovery_key === key) {
      replaced = true;
      await membership.keepRecoveryKey(null);
    }
  }
  checking = false;
}

$effect(() => {
  if (account && key && checked !== claim && !checking) untrack(() => check(key, claim));
});
</script>

{#if key && checked === claim}
  <section class="slip">
    <h2>{t("recovery.title")}</h2>
    <p class="code" data-sync="recovery-key">{key}</p>
    <p class="aside">{t("recovery.why")}</p>
    <button type="button" class="button" onclick={() => membership.keepRecoveryKey(null)}>
      {t("recovery.done")}
    </button>
  </section>
{:else if replaced}
  <Problem problem={message("recovery.replaced")} />
{/if}

<style>
.slip {
  background: #fff7e0;
  box-shadow: inset 0 0 0 0.15rem rgb(168 50 31 / 0.55);
}
.slip .code {
  font-size: 1.05rem;
}
</style>
