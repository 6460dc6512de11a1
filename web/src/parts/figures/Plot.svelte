<!-- A figure for each recent game, the oldest on the left. -->
<script lang="ts">
import { number } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 294, 8, 108];

const { name, values }: { name: string; values: number[] } = $props();

// Even, so that the middle line has a whole number too.
const most = $derived(2 * Math.ceil(Math.max(1, ...values) / 2));
const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * value) / most;
const line = $derived(
  values
    .map((value, at) => [LEFT + ((RIGHT - LEFT) * at) / (values.length - 1), y(value)])
    .join(" "),
);
const rounded = (value = 0) => Math.round(value * 10) / 10;
const games = $derived(values.length);
const ends = $derived({ first: rounded(values[0]), last: rounded(values.at(-1)) });
</script>

<figure data-plot>
  <figcaption>
    <b>{name}</b> <span class="aside">{t("statistics.plot_games", { games })}</span>
  </figcaption>
  <svg viewBox="0 0 300 116" role="img" aria-label={t("statistics.plot", { name, games, ...ends })}>
    {#each [0, most / 2, most] as mark (mark)}
      <path d="M{LEFT} {y(mark)}H{RIGHT}" />
      <text x={LEFT - 5} y={y(mark) + 4}>{number(mark)}</text>
    {/each}
    <polygon points="{LEFT},{BOTTOM} {line} {RIGHT},{BOTTOM}" />
    <polyline points={line} />
  </svg>
</figure>

<style>
figure {
  margin: 0;
}
path {
  stroke: rgb(105 80 47 / 0.3);
}
text {
  font-size: 12px;
  text-anchor: end;
  fill: var(--faded-ink);
}
polygon {
  fill: rgb(33 101 83 / 0.18);
}
polyline {
  fill: none;
  stroke: #216553;
  stroke-linejoin: round;
  stroke-width: 2;
}
@media (forced-colors: active) {
  text {
    fill: CanvasText;
  }
  path {
    stroke: GrayText;
  }
  polyline {
    stroke: CanvasText;
  }
}
</style>
