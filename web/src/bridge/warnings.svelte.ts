import { SvelteSet } from "svelte/reactivity";

export type Warning =
  | "not_saving"
  | "sync_not_stored"
  | "save_damaged"
  | "game_damaged"
  | "signed_out"
  | "needs_update";

/** What the player should know, and that does not stop play. Each is told once for each time. */
class Warnings {
  readonly #holding = new Set<Warning>();
  readonly unread = new SvelteSet<Warning>();

  set(warning: Warning, holds: boolean): void {
    if (holds === this.#holding.has(warning)) return;
    for (const set of [this.#holding, this.unread]) {
      if (holds) set.add(warning);
      else set.delete(warning);
    }
  }
}

export const warnings = new Warnings();
