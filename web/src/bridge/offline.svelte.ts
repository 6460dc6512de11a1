import { registerSW } from "virtual:pwa-register";

/** The service worker that keeps the game for use with no network, and its updates. */
class Offline {
  updateReady = $state(false);
  #update: (() => Promise<void>) | undefined;

  keep(): void {
    this.#update ??= registerSW({
      onNeedRefresh: () => {
        this.updateReady = true;
      },
    });
  }

  /** Reloads the page. */
  update(): void {
    // The library reloads only a page that a service worker had loaded, and so not a first visit.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    void this.#update?.();
  }
}

export const offline = new Offline();
