import type { Ensemble } from "./music/ensemble.ts";

const TICK_MS = 200;
const AHEAD_SECONDS = 0.7;

const ignore = () => {};

/** The audio context's life. Where there is no audio the game is silent, and says nothing of it. */
export class Speaker {
  ensemble = $state.raw<Ensemble | null>(null);
  #context: AudioContext | undefined;
  #wanted = false;
  #woken = false;
  #due = false;
  #loading = false;
  #whole = false;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** The ensemble, if it would be heard now. A stopped context would save sounds up for later. */
  get live(): Ensemble | null {
    return this.#wanted && this.#context?.state === "running" ? this.ensemble : null;
  }

  /** Call within each gesture: only there may audio start, or return from some interruptions. */
  wake(): void {
    if (!this.#wanted || this.live) return;
    this.#woken = true;
    this.want(true);
    if (this.#context) this.#load(this.#context);
  }

  want(wanted: boolean): void {
    this.#wanted = wanted;
    if (wanted && (this.#woken || this.#due)) this.#open();
    this.#settle();
  }

  /** Open the device ahead of the first gesture. Call it when the page can spare a few frames. */
  prepare(): void {
    this.#due = true;
    this.want(this.#wanted);
  }

  close(): void {
    this.#context?.close().catch(ignore);
    this.want(false);
  }

  /**
   * Finding the audio device holds the main thread for several frames, so it is not left to the
   * first tap. A browser lets a context be made before any gesture, as long as it stays suspended.
   */
  #open(): void {
    try {
      this.#context ??= new AudioContext();
      this.#context.onstatechange = () => this.#settle();
    } catch {
      // The next gesture tries again.
    }
  }

  async #load(context: AudioContext): Promise<void> {
    if (this.#loading) return;
    this.#loading = true;
    try {
      const { load } = await import("./load.ts");
      this.ensemble = load(context, () => {
        this.#whole = true;
        this.#settle();
      });
    } catch {
      // The next gesture tries again.
      this.#loading = false;
    }
  }

  #settle(): void {
    const context = this.#context;
    if (!context) return;
    const running = context.state === "running";
    const due = this.#wanted && this.#woken;
    // Suspending an interrupted context too keeps it from coming back by itself.
    if (!due && context.state !== "suspended") context.suspend().catch(ignore);
    if (due && !running) context.resume().catch(ignore);
    if (due && running && this.#whole) {
      // Restarting it at each gesture would let quick taps starve the music.
      this.#timer ??= setInterval(() => this.ensemble?.advance(AHEAD_SECONDS), TICK_MS);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }
}
