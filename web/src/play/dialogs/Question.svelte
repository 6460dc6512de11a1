<!-- What the game asks before a tool is used. -->
<script lang="ts">
import type { Asking } from "#generated/protocol.ts";
import { ASKED, tapGuard } from "../../parts/tap-guard.ts";
import { text } from "../../text/catalogue.ts";

interface Props {
  asking: Asking;
  coins: number;
  onanswer: (answer: "agree" | "decline") => void;
}
const { asking, coins, onanswer }: Props = $props();
const [title, words, yes] = $derived(text.asking(asking));
</script>

<!-- It takes the focus, so that Tab leads to the answers and a stray Enter gives none. -->
<section
  class="slip"
  tabindex="-1"
  data-prompt={asking.confirmation}
  {@attach (section) => section.focus()}
>
  <h2>{title}</h2>
  <p role="alert">{words}</p>
  {#if asking.cost.coins}
    <p>{text.prompts.purse(coins)}</p>
  {/if}
  <div class="buttons" {@attach tapGuard(ASKED)}>
    <button type="button" class="button" onclick={() => onanswer("decline")}>{text.notNow}</button>
    <button type="button" class="button main" onclick={() => onanswer("agree")}>{yes}</button>
  </div>
</section>

<style>
section {
  outline: 0;
}
</style>
