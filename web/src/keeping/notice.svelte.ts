import { settings, toggle } from "../settings.svelte.ts";

/** How to keep the progress that is here, or how to bring the browser's into a new app. */
export type Topic = "keep" | "bring";

const TOLD = { keep: "toldToKeep", bring: "toldToBring" } as const;

/** The one word on each topic that a player gets, on each device. */
class Notice {
  /** Set by `watchOverProgress`, which is not in the first screen's bundle. */
  fitting = $state<Topic | null>(null);
  readonly due = $derived(this.fitting && !settings[TOLD[this.fitting]] ? this.fitting : null);

  told(topic: Topic): void {
    if (!settings[TOLD[topic]]) toggle(TOLD[topic]);
  }
}

export const notice = new Notice();
