<!-- `#/sync`, and with a code after it the link that joins a device. -->
<script lang="ts">
import { picture } from "../../art/images.ts";
import { t } from "../../locales/index.ts";
import Back from "../../parts/controls/Back.svelte";
import Field from "../../parts/controls/Field.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { family } from "../../players/family.svelte.ts";
import Question from "../../players/Question.svelte";
import { route } from "../../route.svelte.ts";
import { membership } from "../../sync/membership.svelte.ts";
import { Request } from "../../sync/request.svelte.ts";
import { syncLoop } from "../../sync/sync-loop.svelte.ts";
import Account from "./Account.svelte";
import Join from "./Join.svelte";

const { linked }: { linked: string | undefined } = $props();
const request = new Request();
const { server, member } = $derived(membership);
// A typed one may be the recovery key, which must stay out of the browser's history.
let code = $derived(linked);

function close(): void {
  code = undefined;
  route.replace("sync");
}
</script>

{#if code && server}
  {#key code}
    <Join {code} linked={code === linked} oncode={(typed) => (code = typed)} onclose={close} />
  {/key}
{:else if member}
  {#key member.token}
    <Account {member} oncode={(typed) => (code = typed)} />
  {/key}
{:else}
  <Scroll title={t("sync.title")}>
    <img src={picture("knot")} alt="">
    {#if server === null}
      <p data-sync="off">{t("sync.no_server")}</p>
    {:else if family.question}
      <Question />
    {:else if server === undefined || server.accounts === "automatic"}
      <p role="status">{syncLoop.failure ? t("sync.unreached") : t("sync.asking")}</p>
    {:else}
      {#if server.accounts === "open"}
        <p>{t("sync.pitch")}</p>
        <button
          type="button"
          class="button main"
          data-sync="enable"
          onclick={() => request.make(() => membership.enable())}
        >
          {t("sync.enable")}
        </button>
        <Problem problem={request.problem} />
        <p class="aside">{t("sync.published")}</p>
      {/if}
      <p class="aside">{server.accounts === "open" ? t("sync.have_code") : t("sync.need_code")}</p>
      <Field label={t("sync.code")} action={t("sync.next")} onenter={(typed) => (code = typed)} />
    {/if}
    {#snippet footer()}
      <Back />
    {/snippet}
  </Scroll>
{/if}

<style>
img {
  height: 4.5rem;
  margin: auto;
}
</style>
