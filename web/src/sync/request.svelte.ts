import type { Message } from "../locales/index.ts";
import { explain } from "./explain.ts";

/** What a screen has asked of the server. A second press does not ask twice. */
export class Request {
  busy = $state(false);
  problem = $state.raw<Message | null>(null);

  async make(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      this.problem = explain(error);
    }
    this.busy = false;
  }
}
