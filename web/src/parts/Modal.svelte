<!-- Holds the focus, and shuts out the screen behind it, for as long as it is mounted. -->
<script lang="ts">
import { type Snippet, tick, untrack } from "svelte";
import { closedByEscape, stepBack } from "./escape.ts";
import { focusIsLost } from "./place.ts";

interface Props {
  /** What Escape does, unless the scroll inside has a step of its own. Without it, nothing. */
  onescape?: () => void;
  /** It opens by itself, and so gives no button the focus. */
  unasked?: boolean;
  /** Wait a moment, so that the table's last animation can be seen. */
  late?: boolean;
  children: Snippet;
}
const { onescape, unasked = false, late = false, children }: Props = $props();

function open(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  // A key that is still being pressed must not reach a button.
  if (untrack(() => unasked)) dialog.focus();
  // The browser gives the focus back from a dialog that is closed, but not from one that is removed.
  return async () => {
    await tick();
    if (focusIsLost() && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}

/** A phone's own Back closes the dialog without a key. It is one step, as Escape is. */
function closed(dialog: HTMLDialogElement): void {
  if (!dialog.isConnected) return;
  dialog.showModal();
  stepBack();
}

function close(): boolean {
  onescape?.();
  return true;
}
</script>

<dialog
  tabindex="-1"
  class={{ late }}
  {@attach open}
  {@attach closedByEscape(close)}
  onclose={({ currentTarget }) => closed(currentTarget)}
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
