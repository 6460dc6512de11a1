<!-- The buttons that the engine offers, in its order. -->
<script lang="ts">
import type { Attachment } from "svelte/attachments";
import type { Button } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import { sentences } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";
import { route } from "../../route.svelte.ts";
import { settings } from "../../settings.svelte.ts";
import CostButton from "./CostButton.svelte";
import { buyBackSummary, costSummary } from "./costs.ts";

interface Props {
  buttons: Button[];
  /** For the buttons whose effect depends on where they stand. */
  onpress?: (button: Button) => void;
  guard?: Attachment<HTMLElement>;
}
const { buttons, onpress, guard }: Props = $props();

function noteOf(button: Exclude<Button, { does: "link" }>): string | null {
  if (button.does === "use") {
    const { tool, cost } = button;
    const goesBack = tool === "rewind" || tool === "undo";
    return sentences([goesBack && t(`prompt.does.${tool}`), costSummary(cost)]);
  }
  if (button.does === "buy_back") return buyBackSummary(button);
  return button.note && formatMessage(button.note);
}

function press(button: Button): void {
  const { does } = button;
  if (does === "review") app.send({ do: "review" });
  else if (does === "go_on") app.send({ do: "go_on", relaxed: settings.relaxed });
  else if (does === "relax") app.send({ do: "retry", same_deal: false, relaxed: true });
  else if (does === "new_deal" || does === "same_deal") {
    app.send({ do: "retry", same_deal: does === "same_deal", relaxed: settings.relaxed });
    // A link's address would bring its own deal back on a reload.
    if (does === "new_deal") route.replace("continue");
  } else onpress?.(button);
}
</script>

{#each buttons as button ("tool" in button ? button.tool : button.does)}
  {const { label, main } = $derived(button)}
  {#if button.does === "link"}
    <a class={["button", { main }]} href="#/{button.route}">{formatMessage(label)}</a>
  {:else}
    <CostButton
      label={formatMessage(label)}
      cost={noteOf(button)}
      {main}
      disabled={"affordable" in button && !button.affordable}
      data-buy-back={button.does === "buy_back" ? "" : undefined}
      onclick={() => press(button)}
      {@attach guard}
    />
  {/if}
{/each}
