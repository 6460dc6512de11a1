<!-- A table's frame and water. It fills its parent, which sets --unit and --frame to widths. -->
<script lang="ts">
const { falls = false }: { falls?: boolean } = $props();
</script>

<span class={["basin", { falls }]}></span>

<style>
.basin {
  --current: url("../pictures/ripples.svg") 0 0 / calc(var(--unit) * 4);
  --cap: calc(var(--unit) * 0.6) calc(var(--unit) * 0.6) no-repeat;
  position: absolute;
  inset: 0;
  border-radius: calc(var(--unit) * 0.3);
  /* Metal caps on the corners; joints every few tiles, if the rails are bamboo; then the rails. */
  background:
    var(--mount) 0 0 / var(--cap),
    var(--mount) 100% 0 / var(--cap),
    var(--mount) 0 100% / var(--cap),
    var(--mount) 100% 100% / var(--cap),
    repeating-linear-gradient(
      45deg,
      transparent 0 calc(var(--unit) * 1.9),
      var(--joint) calc(var(--unit) * 1.94),
      var(--joint-light) calc(var(--unit) * 2),
      transparent calc(var(--unit) * 2.06)
    ),
    var(--rail-figure) 0 0 / calc(var(--unit) * var(--rail-repeat)),
    var(--rail);
  box-shadow:
    inset 0 0 0 1px var(--wire),
    inset 0 0 calc(var(--frame) * 0.6) var(--rail-shade),
    0 calc(var(--unit) * 0.2) calc(var(--unit) * 0.8) rgb(0 0 0 / 0.7);
}
.basin::before {
  content: "";
  position: absolute;
  inset: calc(var(--frame) * var(--rail-width));
  border-radius: calc(var(--unit) * 0.16);
  background:
    var(--current),
    var(--haze),
    var(--drift) 0 0 / calc(var(--unit) * var(--drift-repeat)),
    radial-gradient(ellipse at 50% 30%, var(--water));
  box-shadow:
    inset 0 0 calc(var(--unit) * 0.4) rgb(0 0 0 / 0.8),
    0 0 0 1px var(--wire),
    0 0 calc(var(--frame) * 0.4) var(--rail-shade);
}
.falls {
  --current: url("../pictures/cascade.svg") 0 0 / calc(var(--unit) * 2);
}
</style>
