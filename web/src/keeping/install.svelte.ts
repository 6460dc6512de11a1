/** Chromium's `beforeinstallprompt`. No other engine lets a page offer to install itself. */
interface InstallEvent extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the game, held until the player asks for it. */
class Install {
  #event = $state.raw<InstallEvent | null>(null);

  get offered(): boolean {
    return this.#event !== null;
  }

  /** Call at the start, since the event comes once and may come early. */
  listen(): void {
    addEventListener("beforeinstallprompt", (event) => {
      // Otherwise a phone puts a banner over the table.
      event.preventDefault();
      this.#event = event as InstallEvent;
    });
    addEventListener("appinstalled", () => (this.#event = null));
  }

  /** An event serves once. After a no, the browser sends another. */
  ask(): void {
    this.#event?.prompt().catch(() => {});
    this.#event = null;
  }
}

export const install = new Install();
