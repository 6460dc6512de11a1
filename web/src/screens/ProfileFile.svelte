<!-- Writes the whole journey to a file, or merges one in. -->
<script lang="ts">
import { LARGEST_FILE } from "#generated/protocol.ts";
import { app, Stopped } from "../bridge/app.svelte.ts";
import { base64Of, download } from "../bridge/files.ts";
import Problem from "../parts/Problem.svelte";
import { membership } from "../sync/membership.svelte.ts";
import { text } from "../text/catalogue.ts";

const words = text.settings.file;
let picker = $state<HTMLInputElement>();
let said = $state("");
let problem = $state<string | null>(null);

async function write(): Promise<void> {
  [said, problem] = [words.writing, null];
  const entries = membership.member
    ? await membership.call<Record<string, unknown>>("GET", "entries").catch(() => null)
    : {};
  const bests = await app.bests();
  const note = await app.ask({ do: "export", bests, entries: entries ?? {} }).catch(() => null);
  if (note?.note !== "exported") {
    [said, problem] = ["", words.notWritten];
    return;
  }
  download(`four-rivers-profile-${new Date().toLocaleDateString("sv")}.json`, note.text);
  said = words.written(note, entries !== null);
}

async function merge(file: File): Promise<string | null> {
  if (file.size > LARGEST_FILE) return words.tooLarge(LARGEST_FILE >> 20);
  const note = await app.ask({ do: "import", base64: await base64Of(file) });
  return "cause" in note ? note.cause : null;
}

async function read({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
  const file = currentTarget.files?.[0];
  if (!file) return;
  [said, problem] = [words.reading, null];
  const cause = await merge(file).catch((error) =>
    error instanceof Stopped ? words.stopped : words.unread,
  );
  await app.stored;
  [said, problem] = cause ? ["", words.refused(cause)] : [words.merged, null];
  // Or choosing the same file again would be no change.
  currentTarget.value = "";
}
</script>

<div class="buttons">
  <button type="button" class="button" onclick={write}>{words.write}</button>
  <button type="button" class="button" onclick={() => picker?.click()}>{words.read}</button>
</div>
<input type="file" hidden bind:this={picker} onchange={read}>
<p role="status">{said}</p>
<Problem words={problem} />

<style>
p:empty {
  margin-top: -0.75rem;
}
</style>
