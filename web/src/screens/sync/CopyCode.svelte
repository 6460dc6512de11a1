<!-- Absent on plain HTTP, which has no clipboard. The code beside it can still be selected. -->
<script lang="ts">
import { t } from "../../locales/index.ts";

const { code }: { code: string } = $props();
let copied = $state<string>();

function copy(): void {
  navigator.clipboard.writeText(code).then(
    () => (copied = code),
    () => {},
  );
}
</script>

{#if navigator.clipboard}
  <button type="button" class="button" aria-live="polite" onclick={copy}>
    {copied === code ? t("sync.copied") : t("sync.copy")}
  </button>
{/if}
