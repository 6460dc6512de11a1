<!-- Holds the focus, and shuts out the screen behind it, for as long as it is mounted. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  /** What Escape does. Without it, nothing. */
  onescape?: () => void;
  /** Wait a moment, so that the table's last animation can be seen. */
  late?: boolean;
  children: Snippet;
}
const { onescape, late = false, children }: Props = $props();

function open(dialog: HTMLDialogElement): void {
  dialog.showModal();
  // A key that is still being pressed must not reach a button that cannot be seen yet.
  if (late) dialog.focus();
}
</script>

<dialog
  tabindex="-1"
  class={{ late }}
  {@attach open}
  onclose={({ currentTarget }) => (onescape ? onescape() : open(currentTarget))}
>
  {@render children()}
</dialog>

<style>
dialog {
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  animation: arrive 0.18s ease-out;
}
dialog::backdrop {
  background: none;
}
.late {
  animation: arrive 0.35s 0.6s ease-out backwards;
}
</style>
