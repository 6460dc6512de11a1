<!-- All of a table that is not painted: its title, size, faces, movement and limit. -->
<script lang="ts">
import { EDITOR, type Editor, type Redesign } from "#generated/protocol.ts";
import { app } from "../../bridge/app.svelte.ts";
import { t } from "../../locales/index.ts";
import Chooser from "../../parts/controls/Chooser.svelte";
import Switch from "../../parts/controls/Switch.svelte";
import Amount from "./Amount.svelte";
import { Typed } from "./typed.svelte.ts";

const FIRST_LIMITS = { none: {}, seconds: { seconds: 300 }, spare_moves: { spare_moves: 5 } };

const { table }: { table: Editor } = $props();
const change = (what: Omit<Redesign, "do">) => app.send({ do: "redesign", ...what });
const title = new Typed(
  () => table.title,
  (title) => change({ title }),
);
const rows = $derived(table.rows.length);
const columns = $derived(table.rows[0]?.length ?? 1);
const limit = $derived(table.seconds ? "seconds" : table.spare_moves ? "spare_moves" : "none");
</script>

<label>
  <b>{t("editor.name")}</b>
  <input
    type="text"
    dir="auto"
    maxlength={EDITOR.title_letters}
    data-editor="title"
    {...title.props}
  >
</label>
<div class="pair">
  <Amount
    name={t("editor.columns")}
    value={columns}
    most={EDITOR.longest_side}
    onchange={(columns) => change({ size: [rows, columns] })}
  />
  <Amount
    name={t("editor.rows")}
    value={rows}
    most={EDITOR.longest_side}
    onchange={(rows) => change({ size: [rows, columns] })}
  />
</div>
<Chooser
  legend={t("editor.kind.title")}
  values={["shape", "exact"] as const}
  chosen={table.exact ? "exact" : "shape"}
  words={(kind) => [t(`editor.kind.${kind}.name`), t(`editor.kind.${kind}.meaning`)]}
  onchoose={(kind) => change({ exact: kind === "exact" })}
/>
<label>
  <b>{t("briefing.current.title")}</b>
  <select
    value={table.falls ?? "none"}
    onchange={({ currentTarget: { value } }) =>
      change({ falls: EDITOR.currents.find((way) => way === value) ?? null })}
  >
    {#each ["none" as const, ...EDITOR.currents] as way (way)}
      <option value={way}>{t(`briefing.current.${way}.name`)}</option>
    {/each}
  </select>
</label>
<Switch
  on={table.slides}
  words={t("briefing.slides.title")}
  onflip={() => change({ slides: !table.slides })}
/>
<b>{t("editor.limit.title")}</b>
<Chooser
  legend={t("editor.limit.title")}
  values={["none", "seconds", "spare_moves"] as const}
  chosen={limit}
  words={(kind) => [t(`editor.limit.${kind}`)]}
  onchoose={(kind) => kind !== limit && change({ seconds: 0, ...FIRST_LIMITS[kind] })}
/>
{#if limit !== "none"}
  <Amount
    name={t(`editor.limit.${limit}`)}
    value={table[limit]}
    step={limit === "seconds" ? 30 : 1}
    most={EDITOR[`most_${limit}`]}
    onchange={(amount) => change({ [limit]: amount })}
  />
{/if}

<style>
label {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}
label b {
  flex: none;
}
label :is(input, select) {
  min-width: 0;
}
.pair {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  gap: 0.5rem;
}
</style>
