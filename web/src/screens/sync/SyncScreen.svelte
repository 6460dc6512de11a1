<!-- `#/sync`, and with a code after it the link that joins a device. -->
<script lang="ts">
import { picture } from "../../art/images.ts";
import Back from "../../parts/controls/Back.svelte";
import Field from "../../parts/controls/Field.svelte";
import Problem from "../../parts/Problem.svelte";
import Scroll from "../../parts/Scroll.svelte";
import { route } from "../../route.svelte.ts";
import { membership } from "../../sync/membership.svelte.ts";
import { Request } from "../../sync/request.svelte.ts";
import { syncLoop } from "../../sync/sync-loop.svelte.ts";
import { text } from "../../text/sync.ts";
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
    <Join {code} oncode={(typed) => (code = typed)} onclose={close} />
  {/key}
{:else if member}
  {#key member.token}
    <Account {member} oncode={(typed) => (code = typed)} />
  {/key}
{:else}
  <Scroll title={text.title}>
    <img src={picture("knot")} alt="">
    {#if server === null}
      <p data-sync="off">{text.noServer}</p>
    {:else if server === undefined || server.accounts === "automatic"}
      <p role="status">{syncLoop.failure ? text.unreached : text.looking}</p>
    {:else}
      {#if server.accounts === "open"}
        <p>{text.pitch}</p>
        <button
          type="button"
          class="button main"
          data-sync="enable"
          onclick={() => request.make(() => membership.enable())}
        >
          {text.enable}
        </button>
        <Problem words={request.problem} />
        <p class="aside">{text.published}</p>
      {/if}
      <p class="aside">{server.accounts === "open" ? text.haveCode : text.needCode}</p>
      <Field label={text.code} action={text.next} onenter={(typed) => (code = typed)} />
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
