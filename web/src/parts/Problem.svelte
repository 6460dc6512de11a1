<script lang="ts">
import { formatMessage, type Message } from "../locales/index.ts";

const { problem }: { problem: Message | null } = $props();
</script>

{#if problem}
  <p role="alert">{formatMessage(problem)}</p>
{/if}

<style>
p {
  color: #8f2414;
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
