import { untrack } from "svelte";
import type { Look, Sheet, Start } from "#generated/protocol.ts";
import { journey } from "./journey.svelte.ts";

/** Keeps the engine on a screen's content for as long as the calling component is mounted. */
export function keepAsking(command: () => Look | Start): void {
  $effect(() => {
    const asked = command();
    untrack(() => journey.send(asked));
  });
  $effect(() => () => untrack(() => journey.send({ do: "look", at: null })));
}

/** A screen's content, which is null until the engine has sent it. */
export function lookAt<Name extends NonNullable<Look["at"]>>(at: Name) {
  keepAsking(() => ({ do: "look", at }));
  return {
    get sheet() {
      const sheet = journey.view?.sheet;
      return sheet?.sheet === at ? (sheet as Extract<Sheet, { sheet: Name }>) : null;
    },
  };
}
