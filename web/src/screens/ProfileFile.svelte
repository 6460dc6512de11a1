<!-- Writes the player's whole progress to a file, or merges one in. -->
<script lang="ts">
import { LARGEST_FILE } from "#generated/protocol.ts";
import { app, Stopped } from "../bridge/app.svelte.ts";
import { base64Of, download } from "../bridge/files.ts";
import { sentences } from "../locales/formats.ts";
import { formatMessage, type Message, message, t } from "../locales/index.ts";
import Problem from "../parts/Problem.svelte";
import { membership } from "../sync/membership.svelte.ts";

const { importOnly, exportOnly }: { importOnly?: boolean; exportOnly?: boolean } = $props();
let picker = $state<HTMLInputElement>();
let status = $state.raw<Message[]>([]);
let problem = $state.raw<Message | null>(null);

async function write(): Promise<void> {
  [status, problem] = [[message("profile_file.writing")], null];
  const entries = membership.member
    ? await membership.call<Record<string, unknown>>("GET", "entries").catch(() => null)
    : {};
  const bests = await app.bests();
  const note = await app.ask({ do: "export", bests, entries: entries ?? {} }).catch(() => null);
  if (note?.note !== "exported") {
    [status, problem] = [[], message("profile_file.not_written")];
    return;
  }
  download(`four-rivers-profile-${new Date().toLocaleDateString("sv")}.json`, note.text);
  const { bests_left_out: bestsLeftOut, games_left_out: gamesLeftOut } = note;
  status = [
    message("profile_file.written"),
    bestsLeftOut > 0 && message("profile_file.bests_left_out", { games: bestsLeftOut }),
    gamesLeftOut > 0 && message("profile_file.games_left_out", { games: gamesLeftOut }),
    entries === null && message("profile_file.server_unreached"),
  ].filter((said) => said !== false);
}

/** Returns why the file was refused, if it was. */
async function merge(file: File): Promise<Message | null> {
  if (file.size > LARGEST_FILE)
    return message("profile_file.fault.too_large", { mebibytes: LARGEST_FILE >> 20 });
  const note = await app.ask({ do: "import", base64: await base64Of(file) });
  return "why" in note ? note.why : null;
}

async function read({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
  const file = currentTarget.files?.[0];
  if (!file) return;
  [status, problem] = [[message("profile_file.reading")], null];
  const refusal = await merge(file).catch((error) =>
    message(error instanceof Stopped ? "profile_file.stopped" : "profile_file.unread"),
  );
  await app.stored;
  [status, problem] = [refusal ? [] : [message("profile_file.merged")], refusal];
  // Otherwise choosing the same file again would fire no change event.
  currentTarget.value = "";
}
</script>

<div class="buttons">
  {#if !importOnly}
    <button type="button" class="button" onclick={write}>{t("profile_file.export")}</button>
  {/if}
  {#if !exportOnly}
    <button type="button" class="button" onclick={() => picker?.click()}>
      {t("profile_file.import")}
    </button>
  {/if}
</div>
<input type="file" hidden bind:this={picker} onchange={read}>
<p role="status">{sentences(status.map((said) => formatMessage(said)))}</p>
<Problem {problem} />

<style>
p:empty {
  margin-top: -0.75rem;
}
</style>
