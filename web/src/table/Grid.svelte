<!--
  The table's rows and cells, as a screen reader finds them. Open water is an empty cell, so that a
  column stays a column. The cells are in normal flow: the browser makes a layer of each positioned
  element, and visits every layer at each hit test and layout.
-->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  label: string;
  rows: number;
  columns: number;
  /** Whether cells have --row and --column. While they do, no two tiles can share a style. */
  numbered: boolean;
  /** Whether it is painted apart from the water, which is dear to paint again at each tap. */
  apart: boolean;
  cell: Snippet<[row: number, column: number]>;
}
const { label, rows, columns, numbered, apart, cell }: Props = $props();
</script>

<!-- biome-ignore-start lint/a11y/useSemanticElements: a table element is laid out anew, whole, when a tile goes -->
<!-- biome-ignore-start lint/a11y/useFocusableInteractive: the tiles take the focus -->
<div
  class={["grid", { apart }]}
  role="grid"
  aria-label={label}
  aria-rowcount={rows}
  aria-colcount={columns}
>
  {#each { length: rows }, row}
    <div role="row" aria-rowindex={row + 1} style:--row={numbered ? row : null}>
      {#each { length: columns }, column}
        <div
          role="gridcell"
          aria-rowindex={row + 1}
          aria-colindex={column + 1}
          style:--column={numbered ? column : null}
        >
          {@render cell(row, column)}
        </div>
      {/each}
    </div>
  {/each}
</div>
<!-- biome-ignore-end lint/a11y/useFocusableInteractive: as above -->
<!-- biome-ignore-end lint/a11y/useSemanticElements: as above -->

<style>
.grid {
  position: absolute;
  top: var(--margin);
  left: var(--margin);
}
/*
 * Not will-change: transform, under which a zoomed table blurs. This makes a stacking context, so it
 * is off once a table is won: the sailing boat has to pass over the celebration.
 */
.apart {
  will-change: opacity;
}
.grid > div {
  position: relative;
  display: flex;
}
/* This clips nothing, but makes Chromium keep each row's picture apart and redraw only changed rows. */
@supports (overflow-clip-margin: 1px) {
  .apart > div {
    overflow: clip;
    overflow-clip-margin: 9999px;
  }
}
.grid > div > div {
  width: var(--unit);
  height: var(--tall);
}
</style>
