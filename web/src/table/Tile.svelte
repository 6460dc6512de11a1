<script lang="ts" module>
/** Why a tile stands out. */
export type Glow = "chosen" | "armed" | "kin" | "hinted" | "freer" | "blamed";
</script>

<script lang="ts">
import type { Cell, TileView } from "#generated/protocol.ts";
import { text } from "../text/catalogue.ts";
import TileBody from "./TileBody.svelte";

interface Props {
  tile: TileView;
  place: (cell: Cell) => Cell;
  glow: Glow | undefined;
  faceDown: boolean;
  /** Whether the table keeps bitmaps at this size. */
  fitted: boolean;
  /** Without it the tile is only a picture. */
  ontap?: (tile: number) => void;
  /** Whether Tab stops at this one. */
  stop: boolean;
  onfocus: () => void;
  onhover: (tile: number | null) => void;
}
const { tile, place, glow, faceDown, fitted, ontap, stop, onfocus, onhover }: Props = $props();

// Each reply brings a new object for every tile. Plain values stop the redraw where none differs.
const row = $derived(tile.cell[0]);
const column = $derived(tile.cell[1]);
const shown = $derived(place([row, column]));
const face = $derived(faceDown ? null : tile.face);
const mark = $derived(tile.mark);
const sign = $derived(tile.sign);
const held = $derived(tile.held);
</script>

<div id={ontap && `tile-${tile.id}`} role={ontap && "gridcell"}>
  <button
    type="button"
    class={["cell", glow, { held }]}
    style:--row={shown[0]}
    style:--column={shown[1]}
    data-cell={ontap && `${row},${column}`}
    data-tile={ontap && face}
    data-mark={mark || null}
    data-glow={glow}
    data-id={tile.id}
    disabled={!ontap}
    tabindex={stop ? 0 : -1}
    aria-label={text.tile(face, mark, sign, ...shown)}
    aria-pressed={glow === "chosen" || glow === "armed"}
    {onfocus}
    onclick={(event) => event.detail === 0 && ontap?.(tile.id)}
    onpointerenter={() => held && onhover(tile.id)}
    onpointerleave={() => onhover(null)}
  >
    <TileBody {face} inPlay={fitted} {mark} {sign} />
  </button>
</div>

<style>
button {
  z-index: var(--row);
  transition: var(--fall, none);
}
button:focus-visible {
  z-index: 33;
  outline: max(3px, var(--unit) * 0.09) solid #fff;
  outline-offset: 1px;
  border-radius: calc(var(--unit) * 0.15);
  box-shadow: 0 0 0 max(6px, var(--unit) * 0.17) #0a3f86;
}
button:disabled {
  cursor: default;
}
.held {
  cursor: help;
}
@media (hover: hover) {
  button:enabled:not(.held, [data-glow]):hover {
    --pale: #fff;
    --deep: #55493a;
  }
}
[data-glow] {
  z-index: 30;
}
[data-glow]::after {
  content: "";
  position: absolute;
  inset: -1px -1px calc(var(--unit) * 0.05);
  border: max(2.5px, var(--unit) * 0.08) var(--line, solid)
    color-mix(in srgb, var(--ring), #fff var(--ring-lift));
  border-radius: calc(var(--unit) * 0.15);
  box-shadow:
    0 0 0 1px rgb(30 14 4 / 0.8),
    inset 0 0 0 1px rgb(30 14 4 / 0.55),
    0 0 calc(var(--unit) * 0.35) calc(var(--unit) * 0.05) var(--halo, var(--ring));
  pointer-events: none;
}
/* Each glow offers three tints to lie under the ink, and the material takes the one that shows. */
.chosen {
  --ring: #f5b301;
  --pale: linear-gradient(160deg, #fff6cf, #ffdf85);
  --vivid: linear-gradient(160deg, #fff59a, #ffd52e);
  --deep: linear-gradient(160deg, #b56c04, #8a4a00);
  z-index: 31;
}
.kin {
  --ring: #f5b301;
  --line: dotted;
  --halo: color-mix(in srgb, var(--ring) var(--ring-lift), transparent);
  --pale: #ffefb8;
  --vivid: #fff06e;
  --deep: #9c5c06;
}
.hinted {
  --ring: #12c795;
  --pale: #c8fdf0;
  --vivid: #8dfae0;
  --deep: #046e55;
}
.freer {
  --ring: #2f9df0;
  --pale: #d6edff;
  --vivid: #b3dfff;
  --deep: #14579c;
}
.armed,
.blamed {
  --ring: #e8402a;
  --pale: #ffd3c4;
  --vivid: #ffb5a3;
  --deep: #951b10;
}
</style>
