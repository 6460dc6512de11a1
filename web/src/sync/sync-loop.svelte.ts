import { app } from "../bridge/app.svelte.ts";
import { family } from "../players/family.svelte.ts";
import { route } from "../route.svelte.ts";
import { membership } from "./membership.svelte.ts";
import { entrySender } from "./ranking-entries.ts";
import { Refused } from "./server.ts";

// The least time between two syncs, and how often the server is polled when nothing has changed.
const GAP_MS = 2000;
const POLL_MS = 15_000;
const LONGEST_BACKOFF_MS = 60_000;
const FLUSH_STEP_MS = 100;

export type SyncState = "off" | "synced" | "waiting" | "offline" | "refused";

/** Syncs with the server in the background, one round at a time. */
class SyncLoop {
  /** Why the last round failed. */
  failure = $state.raw<Error | null>(null);
  /** Whether the first sync since loading has yet to arrive, and has not failed. */
  readonly expecting = $derived.by(() => {
    if (this.failure || membership.server === null || family.question) return false;
    const due = membership.server === undefined || membership.server.accounts === "automatic";
    return membership.member ? this.#mergedFor !== membership.member.token : due;
  });
  readonly unsent = $derived.by(() => Boolean(app.view?.unsent || app.view?.entry_due));
  readonly state = $derived.by((): SyncState => {
    if (!membership.member) return "off";
    if (this.failure)
      return this.failure instanceof Refused && this.failure.final ? "refused" : "offline";
    const behind = this.expecting || this.unsent || app.pending.length > 0 || membership.unstored;
    return behind || app.trouble ? "waiting" : "synced";
  });

  #mergedFor = $state<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #busy = false;
  #again = false;
  #failures = 0;
  #endedAt = -Infinity;

  /** Start a round now, or straight after the one under way. */
  async hurry(): Promise<void> {
    this.#again = this.#busy;
    if (this.#busy || app.trouble) return;
    clearTimeout(this.#timer);
    this.#busy = true;
    let waitMs = POLL_MS;
    try {
      await this.#round();
      this.failure = null;
      this.#failures = 0;
      if (this.unsent) waitMs = GAP_MS;
    } catch (error) {
      this.failure = error as Error;
      // Jitter keeps a server that comes back from being met by every device at once.
      const backoff = Math.min(LONGEST_BACKOFF_MS, 1000 * 2 ** this.#failures++);
      waitMs = Math.max(
        backoff * (0.5 + Math.random() / 2),
        error instanceof Refused ? error.waitMs : 0,
      );
    }
    this.#busy = false;
    this.#endedAt = performance.now();
    const watching = membership.member && (this.unsent || document.visibilityState === "visible");
    if (this.#again) void this.hurry();
    else if (watching || this.failure) this.#plan(waitMs);
  }

  /** Start a round once `GAP_MS` has passed. It does not cut a backoff short. */
  soon(): void {
    if (this.#busy || this.failure || !membership.member) return;
    this.#plan(Math.max(GAP_MS / 8, this.#endedAt + GAP_MS - performance.now()));
  }

  /** Send what waits, for a page that is about to close. It gives up after `mostMs`. */
  async flush(mostMs: number): Promise<void> {
    for (let ms = 0; ms < mostMs && this.state === "waiting"; ms += FLUSH_STEP_MS) {
      if (!this.#busy) void this.hurry();
      await new Promise((go) => setTimeout(go, FLUSH_STEP_MS));
    }
  }

  #plan(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.hurry(), ms);
  }

  async #round(): Promise<void> {
    await membership.find();
    await family.settle();
    const token = membership.member?.token;
    if (!token) return;
    if (this.#mergedFor !== token) {
      await this.#exchange(token);
      if (app.view?.unsent) await this.#exchange(token);
    } else await this.#exchange(token);
    if (this.#mergedFor === membership.member?.token) void entrySender.work();
  }

  async #exchange(token: string): Promise<void> {
    const packed = await app.ask({
      do: "pack",
      fresh: this.#mergedFor !== token,
      with_clocks: !route.atTable || document.visibilityState === "hidden",
    });
    // A tab whose save another tab has overwritten must not send it.
    await app.stored;
    if (packed.note !== "written" || app.trouble || membership.member?.token !== token) return;
    const answer = await membership.send("POST", "sync", packed.text);
    if (membership.member?.token !== token) return;
    const merged = await app.ask({ do: "merge", answer, at_table: route.atTable });
    if (merged.note === "newer") throw new Refused("newer", merged.why.code, 0, "page_outdated");
    if (merged.note === "unreadable") throw new Error(merged.why.code);
    await app.stored;
    this.#mergedFor = token;
  }
}

export const syncLoop = new SyncLoop();
