import { app } from "../bridge/app.svelte.ts";
import { membership } from "./membership.svelte.ts";
import { Refused, type Verdict } from "./server.ts";

const RETRY_MS = 5000;

/** Submits the best records that are due. It runs apart from the sync, so no move waits for it. */
class EntrySender {
  #busy = false;

  async work(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    let waitMs = 0;
    try {
      for (let due = this.#due(); due; due = this.#due()) await this.#enter(due);
    } catch (error) {
      waitMs = Math.max(RETRY_MS, error instanceof Refused ? error.waitMs : 0);
    }
    // The next sync starts it again.
    if (waitMs) setTimeout(() => (this.#busy = false), waitMs);
    else this.#busy = false;
  }

  #due(): string | null {
    const { view, trouble } = app;
    return membership.member && view && !view.unsent && !trouble ? view.entry_due : null;
  }

  async #enter(ranking: string): Promise<void> {
    const token = membership.member?.token;
    const record = JSON.stringify((await app.best(ranking)) ?? {});
    let verdict: Partial<Verdict> = {};
    try {
      verdict = JSON.parse(await membership.send("POST", "entries", record));
    } catch (error) {
      // A record that the server will not rank stays the player's own best.
      const reasons = ["bad_input", "too_large", "newer"];
      if (!(error instanceof Refused && reasons.includes(error.reason))) throw error;
    }
    if (membership.member?.token !== token) throw new Error("The account has changed.");
    await app.ask({
      do: "entered",
      ranking,
      kept: verdict.kept ?? false,
      merit: verdict.merit ?? null,
    });
  }
}

export const entrySender = new EntrySender();
