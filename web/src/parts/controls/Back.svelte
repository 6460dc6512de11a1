<!-- The link to where the player came from. -->
<script lang="ts">
import { t } from "../../locales/index.ts";
import { isPlain, route } from "../../route.svelte.ts";

/** `otherwise` is the screen to go to if the game was opened on this one. */
const { otherwise = "", main = false }: { otherwise?: string; main?: boolean } = $props();

function back(event: MouseEvent): void {
  if (!isPlain(event)) return;
  event.preventDefault();
  route.back(otherwise);
}
</script>

<a class={["button", { main }]} href="#/{otherwise}" onclick={back}>{t("common.back")}</a>
