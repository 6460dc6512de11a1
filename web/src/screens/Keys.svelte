<script lang="ts">
import Switch from "../parts/controls/Switch.svelte";
import Scroll from "../parts/Scroll.svelte";
import { settings, toggle } from "../settings.svelte.ts";
import { text } from "../text/catalogue.ts";

const { onclose }: { onclose: () => void } = $props();
</script>

<Scroll title={text.keys.title}>
  <table class="ledger">
    <tbody>
      {#each text.keys.list as [deed, key] (deed)}
        <tr>
          <th scope="row">{deed}</th>
          <td>{key}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Switch
    on={settings.letterKeys}
    words={text.switches.letterKeys}
    onflip={() => toggle("letterKeys")}
  />
  {#snippet footer()}
    <button type="button" class="button main" onclick={onclose}>{text.back}</button>
  {/snippet}
</Scroll>

<style>
th {
  font-weight: 500;
}
</style>
