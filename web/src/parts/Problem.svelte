<script lang="ts">
const { words }: { words: string | null } = $props();
</script>

{#if words}
  <p role="alert">{words}</p>
{/if}

<style>
p {
  color: #8f2414;
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
