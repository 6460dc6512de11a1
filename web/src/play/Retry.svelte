<script lang="ts">
import { journey } from "../bridge/journey.svelte.ts";
import { route } from "../route.svelte.ts";
import { text } from "../text/catalogue.ts";

function retry(same_deal: boolean): void {
  journey.send({ do: "retry", same_deal });
  // A link's address would bring its own deal back on a reload.
  if (!same_deal) route.replace("continue");
}
</script>

<button type="button" class="button main" onclick={() => retry(false)}>{text.retry.fresh}</button>
<button type="button" class="button" onclick={() => retry(true)}>{text.retry.same}</button>
