<!-- A button that says, under its name, what it costs. -->
<script lang="ts">
import type { HTMLButtonAttributes } from "svelte/elements";

interface Props extends HTMLButtonAttributes {
  label: string;
  cost?: string | null;
  main?: boolean;
}
const { label, cost, main = false, ...rest }: Props = $props();
const id = $props.id();
</script>

<button type="button" class={["button", { main }]} aria-describedby={cost ? id : null} {...rest}>
  {label}
  {#if cost}
    <!-- A screen reader gives it as the description, after the name. -->
    <small {id} aria-hidden="true">{cost}</small>
  {/if}
</button>
