<script lang="ts" module>
/** Why a tile stands out. */
export type Glow = "chosen" | "armed" | "kin" | "hinted" | "freer" | "blamed";
</script>

<script lang="ts">
import type { TileView } from "#generated/protocol.ts";
import { text } from "../text/catalogue.ts";
import TileBody from "./TileBody.svelte";

interface Props {
  tile: TileView;
  glow: Glow | undefined;
  faceDown: boolean;
  /** Without it the tile is only a picture. */
  ontap?: (tile: number) => void;
  onhover: (tile: number | null) => void;
}
const { tile, glow, faceDown, ontap, onhover }: Props = $props();

// Each reply brings a new object for every tile. Plain values stop the redraw where none differs.
const row = $derived(tile.cell[0]);
const column = $derived(tile.cell[1]);
const face = $derived(faceDown ? null : tile.face);
const mark = $derived(tile.mark);
const sign = $derived(tile.sign);
const held = $derived(tile.held);
</script>

<button
  type="button"
  class={["cell", glow, { held }]}
  style:--row={row}
  style:--column={column}
  data-cell={ontap && `${row},${column}`}
  data-tile={ontap && face}
  data-mark={mark || null}
  data-glow={glow}
  disabled={!ontap}
  aria-label={text.tile(face, mark, sign, row, column)}
  aria-pressed={glow === "chosen" || glow === "armed"}
  onpointerdown={(event) => event.button === 0 && ontap?.(tile.id)}
  onclick={(event) => event.detail === 0 && ontap?.(tile.id)}
  onpointerenter={() => held && onhover(tile.id)}
  onpointerleave={() => onhover(null)}
>
  <TileBody {face} inPlay={Boolean(ontap)} {mark} {sign} />
</button>

<style>
button {
  z-index: var(--row);
  transition: var(--fall, none);
}
button:disabled {
  cursor: default;
}
.held {
  cursor: help;
}
@media (hover: hover) {
  button:enabled:not(.held, [data-glow]):hover {
    --bone: #fff;
  }
}
[data-glow] {
  z-index: 30;
}
[data-glow]::after {
  content: "";
  position: absolute;
  inset: -1px -1px calc(var(--unit) * 0.05);
  border: max(2.5px, var(--unit) * 0.08) var(--line, solid) var(--ring);
  border-radius: calc(var(--unit) * 0.15);
  box-shadow:
    0 0 0 1px rgb(30 14 4 / 0.8),
    0 0 calc(var(--unit) * 0.35) calc(var(--unit) * 0.05) var(--halo, var(--ring));
  pointer-events: none;
}
.chosen {
  --ring: #f5b301;
  --bone: linear-gradient(160deg, #fff6cf, #ffdf85);
  z-index: 31;
}
.kin {
  --ring: #c98f12;
  --line: dotted;
  --halo: transparent;
  --bone: #ffefb8;
}
.hinted {
  --ring: #12c795;
  --bone: #d9fbee;
}
.freer {
  --ring: #2f9df0;
  --bone: #e3f3ff;
}
.armed,
.blamed {
  --ring: #e8402a;
  --bone: #ffe0d4;
}
</style>
