<!--
  The table for a keyboard and a screen reader. Its rows own their tiles by id, so that a falling
  tile stays the same element.
-->
<script lang="ts">
import type { Cell } from "#generated/protocol.ts";
import { gameKey } from "../keys.ts";
import { inReadingOrder, MOVING_KEYS, moved, nearest, type Spot } from "./cursor.ts";

interface Props {
  label: string;
  tiles: Spot[];
  /** The tile that Tab stops at. */
  stop: number | undefined;
}
let { label, tiles, stop = $bindable() }: Props = $props();

const spots = $derived(inReadingOrder(tiles));
const rows = $derived(Map.groupBy(spots, ({ place }) => place[0]));
let lastPlace: Cell = [0, 0];
let byKeyboard = false;

const buttonOf = (id: number) => document.querySelector<HTMLElement>(`#tile-${id} button`);

export function goTo(id: number): void {
  if (byKeyboard) buttonOf(id)?.focus();
}

// When its tile goes, the cursor takes the nearest, and the focus that the tile took with it.
$effect(() => {
  const spot = spots.find(({ id }) => id === stop) ?? nearest(spots, lastPlace);
  if (!spot) return;
  stop = spot.id;
  lastPlace = spot.place;
  if (document.activeElement === document.body) goTo(spot.id);
});

function move(event: KeyboardEvent): void {
  byKeyboard = true;
  const key = gameKey(event);
  const from = spots.find(({ id }) => id === stop);
  if (!from || !key || !MOVING_KEYS.includes(key)) return;
  event.preventDefault();
  const onTable = document.activeElement === buttonOf(from.id);
  goTo(((onTable && moved(spots, from, key)) || from).id);
}
</script>

<svelte:window onkeydown={move} onpointerdowncapture={() => (byKeyboard = false)} />

<!-- biome-ignore lint/a11y/useSemanticElements: a table element cannot own cells that lie outside it -->
<div role="grid" aria-label={label}>
  {#each rows as [row, cells] (row)}
    <!-- biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: as above; the tiles take the focus -->
    <div role="row" aria-owns={cells.map(({ id }) => `tile-${id}`).join(" ")}></div>
  {/each}
</div>
