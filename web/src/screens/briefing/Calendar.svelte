<!-- The Daily River's days. -->
<script lang="ts">
import type { Calendar, Choice } from "#generated/protocol.ts";
import { date, dateRange, dayOfMonth, weekdays } from "../../locales/formats.ts";
import { formatMessage, t } from "../../locales/index.ts";
import Arrow from "../../parts/controls/Arrow.svelte";

interface Props {
  calendar: Calendar;
  choose: (more: Partial<Choice>) => void;
}
const { calendar, choose }: Props = $props();
const { days, chosen, today } = $derived(calendar);
const first = $derived(days[0]?.day ?? 0);
const next = $derived(first + days.length);
const turnTo = (shown_day: number) => choose({ shown_day });
</script>

<p>
  <b>{date(chosen)}</b>
  <span data-daily="run">{t("calendar.run", { days: calendar.run_of_days })}</span>
</p>
<div class="month">
  <Arrow
    name={t("calendar.earlier")}
    by={-1}
    disabled={first <= 0}
    onclick={() => turnTo(first - 1)}
  />
  <p aria-live="polite">{dateRange(first, next - 1)}</p>
  <Arrow name={t("calendar.later")} by={1} disabled={next > today} onclick={() => turnTo(next)} />
</div>
<div class="days">
  {#each weekdays() as weekday, column (column)}
    <small aria-hidden="true">{weekday}</small>
  {/each}
  {#each days as { day, mark } (day)}
    <button
      type="button"
      class={mark}
      disabled={mark === "future" || day < 0}
      aria-label={t(`calendar.day.${mark}`, { day })}
      aria-pressed={day === chosen}
      aria-current={day === today ? "date" : undefined}
      onclick={() => choose({ day, shown_day: undefined })}
    >
      {dayOfMonth(day)}
    </button>
  {/each}
</div>
<p class="aside">{formatMessage(calendar.attempt)}</p>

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
  grid-template-columns: repeat(7, minmax(0, 1fr));
  justify-items: center;
  gap: 0.25rem 0;
}
small {
  color: var(--faded-ink);
  font-size: min(0.85rem, 5.5vw);
}
.days button {
  width: min(2.1rem, 100%);
  aspect-ratio: 1;
  border-radius: 50%;
  font-size: min(1rem, 6.5vw);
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
.days [aria-current] {
  border: 2px solid var(--ink);
  border-radius: 20%;
  text-decoration: underline;
}
@media (forced-colors: active) {
  .days .kept {
    background: CanvasText;
    color: Canvas;
    forced-color-adjust: none;
  }
  .cleared {
    border: 2px dotted;
  }
}
</style>
