import { text } from "../text/sync.ts";
import { Refused } from "./server.ts";

export function excuse(error: unknown): string {
  return error instanceof Refused ? text.refused(error.message, error.waitMs) : text.unreached;
}

/** What a screen has asked of the server. A second press does not ask twice. */
export class Request {
  busy = $state(false);
  problem = $state<string | null>(null);

  async make(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      this.problem = excuse(error);
    }
    this.busy = false;
  }
}
