<!-- The free tile styles, each tried on a full table at the size that it has in play. -->
<script lang="ts">
import { look, type TileStyle } from "../../art/look.svelte.ts";
import { formatMessage, t } from "../../locales/index.ts";
import { styleName } from "../../locales/names.ts";
import Chooser from "../../parts/controls/Chooser.svelte";
import { closedByEscape } from "../../parts/escape.ts";
import Layout from "../../play/layout/Layout.svelte";
import { route } from "../../route.svelte.ts";
import { setLook } from "../../settings.svelte.ts";
import Table from "../../table/Table.svelte";
import { SAMPLE_TABLE } from "./sample-table.ts";

const STYLES: TileStyle[] = ["classic", "clear", "pictures"];

const { onclose }: { onclose: () => void } = $props();
// A newcomer comes here from the lessons, and goes on to the first stage.
const first = $derived(route.query.has("first"));

function done(): boolean {
  if (first) route.replace("play");
  else onclose();
  return true;
}
</script>

<Layout table={undefined}>
  <div class="sample" inert><Table board={SAMPLE_TABLE} /></div>
  {#snippet panel()}
    <section class="slip" data-tile-picker {@attach closedByEscape(done)}>
      <h1>{t("tiles.title")}</h1>
      <Chooser
        legend={t("shop.styles")}
        values={STYLES}
        chosen={look.style}
        words={(style) => [
          styleName(style),
          STYLES.includes(style) ? formatMessage({ code: `tiles.about.${style}` }) : undefined,
        ]}
        onchoose={(style) => setLook({ style })}
      />
      <button type="button" class="button main" onclick={done}>
        {first ? t("tiles.play") : t("tiles.keep")}
      </button>
    </section>
  {/snippet}
</Layout>

<style>
.sample {
  display: flex;
  flex: 1;
}
/* The table keeps its size whichever words are shown. */
section :global(p) {
  min-height: 2.6em;
}
h1 {
  color: var(--cinnabar);
  font-size: 1.35rem;
}
</style>
