<!-- Names the account that a code opens, and joins it once the player agrees. -->
<script lang="ts">
import { onMount } from "svelte";
import Problem from "../parts/Problem.svelte";
import Scroll from "../parts/Scroll.svelte";
import { text as common } from "../text/catalogue.ts";
import { text } from "../text/sync.ts";
import { membership } from "./membership.svelte.ts";
import { Request } from "./request.svelte.ts";

const { code, onclose }: { code: string; onclose: () => void } = $props();
const words = text.join;
const request = new Request();
let host = $state.raw<{ account: string; name: string }>();
const already = $derived(!request.busy && host?.account === membership.member?.account);

onMount(() => {
  void request.make(async () => {
    host = await membership.call("POST", "join/preview", { code });
  });
});

async function join(): Promise<void> {
  await membership.enter(code);
  onclose();
}
</script>

<Scroll title={words.title}>
  {#if host}
    <p>{already ? words.already : words.asks}</p>
    <h2><bdi>{host.name}</bdi></h2>
    {#if !already}
      <p class="aside">{words.merges} {membership.member ? words.leaves : ""}</p>
    {/if}
  {:else if request.busy}
    <p role="status">{text.looking}</p>
  {/if}
  <Problem words={request.problem} />
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{common.back}</button>
    {#if host && !already}
      <button type="button" class="button main" data-sync="join" onclick={() => request.make(join)}>
        {words.confirm}
      </button>
    {/if}
  {/snippet}
</Scroll>

<style>
h2 {
  overflow: hidden;
  overflow-wrap: anywhere;
}
</style>
