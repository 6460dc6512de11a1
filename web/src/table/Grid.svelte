<!--
  The table's rows and cells, as a screen reader finds them. Open water is an empty cell, so that a
  column stays a column. What is in a cell places itself on the screen.
-->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  label: string;
  rows: number;
  columns: number;
  cell: Snippet<[row: number, column: number]>;
}
const { label, rows, columns, cell }: Props = $props();
</script>

<!-- biome-ignore-start lint/a11y/useSemanticElements: a table element is laid out anew, whole, when a tile goes -->
<!-- biome-ignore-start lint/a11y/useFocusableInteractive: the tiles take the focus -->
<div role="grid" aria-label={label} aria-rowcount={rows} aria-colcount={columns}>
  {#each { length: rows }, row}
    <div role="row" aria-rowindex={row + 1}>
      {#each { length: columns }, column}
        <div role="gridcell" aria-rowindex={row + 1} aria-colindex={column + 1}>
          {@render cell(row, column)}
        </div>
      {/each}
    </div>
  {/each}
</div>
<!-- biome-ignore-end lint/a11y/useFocusableInteractive: as above -->
<!-- biome-ignore-end lint/a11y/useSemanticElements: as above -->
