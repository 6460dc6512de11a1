<!-- The Daily River's days. -->
<script lang="ts">
import type { Calendar } from "#generated/protocol.ts";
import { journey } from "../bridge/journey.svelte.ts";
import Arrow from "../parts/Arrow.svelte";
import { text } from "../text/catalogue.ts";
import { date, dayOfMonth } from "../text/figures.ts";

const { calendar, onchoose }: { calendar: Calendar; onchoose: (day: number) => void } = $props();
const words = text.briefing.calendar;
const { days, chosen, today } = $derived(calendar);
const first = $derived(days[0]?.day ?? 0);
const next = $derived(first + days.length);
</script>

<div class="month">
  <Arrow name={words.earlier} by={-1} disabled={first <= 0} onclick={() => onchoose(first - 1)} />
  <p>
    <b>{date(chosen)}</b>
    <span data-daily="run">{words.run(journey.view?.summary.run_of_days ?? 0)}</span>
  </p>
  <Arrow name={words.later} by={1} disabled={next > today} onclick={() => onchoose(next)} />
</div>
<div class="days">
  {#each words.weekdays as weekday (weekday)}
    <small aria-hidden="true">{weekday}</small>
  {/each}
  {#each days as { day, mark } (day)}
    <button
      type="button"
      class={mark}
      disabled={mark === "future" || day < 0}
      aria-label="{date(day)} {words.marks[mark]}"
      aria-pressed={day === chosen}
      onclick={() => onchoose(day)}
    >
      {dayOfMonth(day)}
    </button>
  {/each}
</div>
<p class="aside">{words.tries(calendar.first_try)}</p>

<style>
.month {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
b {
  display: block;
  font-size: 1.2rem;
}
.days {
  display: grid;
  grid-template-columns: repeat(7, 1fr);
  justify-items: center;
  gap: 0.25rem 0;
}
small {
  color: var(--faded-ink);
}
.days button {
  width: 2.1rem;
  height: 2.1rem;
  border-radius: 50%;
  font-weight: 700;
}
.days .kept {
  background: var(--cinnabar);
  color: #fff6de;
}
.cleared {
  box-shadow: inset 0 0 0 0.12rem var(--cinnabar);
}
.days :disabled {
  opacity: 0.35;
  cursor: default;
}
[aria-pressed="true"] {
  outline: 0.18rem solid #216553;
  outline-offset: 0.05rem;
}
</style>
