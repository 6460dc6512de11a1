<!-- A whole number from 1 up, typed or stepped. -->
<script lang="ts">
import { InTurn } from "../../bridge/in-turn.svelte.ts";
import { t } from "../../locales/index.ts";

interface Props {
  name: string;
  value: number;
  most: number;
  step?: number;
  onchange: (value: number) => void;
}
const { name, value, most, step = 1, onchange }: Props = $props();
const presses = new InTurn();
const allows = (by: number) => value + by >= 1 && value + by <= most;

function typed(input: HTMLInputElement): void {
  const wanted = Math.max(1, Math.min(most, Math.round(input.valueAsNumber) || value));
  input.value = String(wanted);
  presses.add(() => onchange(wanted));
}
</script>

{#snippet stepper(label: string, sign: string, by: number)}
  <button
    type="button"
    class="button"
    aria-label={label}
    disabled={!allows(by)}
    onclick={() => presses.add(() => allows(by) && onchange(value + by))}
  >
    {sign}
  </button>
{/snippet}

<div>
  <b aria-hidden="true">{name}</b>
  {@render stepper(t("editor.fewer", { what: name }), "−", -step)}
  <input
    type="number"
    aria-label={name}
    min="1"
    max={most}
    {value}
    onchange={({ currentTarget }) => typed(currentTarget)}
  >
  {@render stepper(t("editor.more", { what: name }), "+", step)}
</div>

<style>
div {
  display: grid;
  grid-template-columns: 2.5rem minmax(0, 4rem) 2.5rem;
  justify-content: center;
  gap: 0.1rem 0.2rem;
}
b {
  grid-column: 1 / -1;
}
.button {
  padding: 0;
  font-size: 1.4rem;
}
input {
  border: 0;
  border-radius: 0.45rem;
  background: #e2cfa4;
  color: var(--ink);
  font: inherit;
  font-weight: 700;
  text-align: center;
  user-select: text;
}
</style>
