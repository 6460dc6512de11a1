const KEY = "four-rivers.start";

export type Outcome = "worked" | "failed";

/** How the engine's last start in this browser went. It is null before the first. */
export const lastStart = {
  get(): Outcome | null {
    try {
      return localStorage.getItem(KEY) as Outcome | null;
    } catch {
      return null;
    }
  },
  set(outcome: Outcome): void {
    try {
      localStorage.setItem(KEY, outcome);
    } catch {
      // Where storage is blocked every start is a first one.
    }
  },
};
