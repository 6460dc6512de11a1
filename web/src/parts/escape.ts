// Escape takes one step back: it closes the topmost panel, and nothing beneath it.
import type { Attachment } from "svelte/attachments";

interface Layer {
  element: HTMLElement;
  /** Returns false to leave the step to the dialog around it. */
  close: () => boolean;
}

/** In the order in which they opened. */
let layers: Layer[] = [];

export function closedByEscape(close: Layer["close"]): Attachment<HTMLElement> {
  return (element) => {
    layers.push({ element, close });
    return () => {
      layers = layers.filter((layer) => layer.element !== element);
    };
  };
}

export function stepBack(): void {
  const dialog = layers.findLast(({ element }) => element instanceof HTMLDialogElement);
  const panel = layers.findLast(
    (layer) => layer !== dialog && (!dialog || dialog.element.contains(layer.element)),
  );
  if (!panel?.close()) dialog?.close();
}

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.isComposing || layers.length === 0) return;
  // The browser would close the whole dialog.
  event.preventDefault();
  if (!event.repeat) stepBack();
});
