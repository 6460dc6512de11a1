<!-- What the game asks before a tool is used. -->
<script lang="ts">
import type { Asking } from "#generated/protocol.ts";
import { text } from "../text/catalogue.ts";

interface Props {
  asking: Asking;
  coins: number;
  onanswer: (answer: "agree" | "decline") => void;
}
const { asking, coins, onanswer }: Props = $props();
const [title, words, yes] = $derived(text.asking(asking));
</script>

<section class="slip" data-prompt={asking.doubt}>
  <h2>{title}</h2>
  <p role="alert">{asking.doubt === "buy" ? text.prompts.purse(coins) : ""} {words}</p>
  <div class="buttons">
    <button type="button" class="button" onclick={() => onanswer("decline")}>{text.notNow}</button>
    <button type="button" class="button main" onclick={() => onanswer("agree")}>{yes}</button>
  </div>
</section>
