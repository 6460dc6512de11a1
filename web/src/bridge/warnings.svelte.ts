import { SvelteSet } from "svelte/reactivity";

export type Warning =
  | "not_saving"
  | "sync_not_stored"
  | "save_damaged"
  | "game_damaged"
  | "signed_out"
  | "needs_update";

/** Problems that do not stop play. Each is shown once, and again only if it ends and comes back. */
class Warnings {
  readonly #holding = new Set<Warning>();
  readonly unread = new SvelteSet<Warning>();

  holds(warning: Warning): boolean {
    return this.#holding.has(warning);
  }

  set(warning: Warning, holds: boolean): void {
    if (holds === this.#holding.has(warning)) return;
    for (const set of [this.#holding, this.unread]) {
      if (holds) set.add(warning);
      else set.delete(warning);
    }
  }
}

export const warnings = new Warnings();
