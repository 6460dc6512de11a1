/**
 * Measures play time. It reads the monotonic timer, so the device's clock does not matter.
 * The engine says when it may run, and what its readings mean.
 */
export class PlayClock {
  /** The reading at the last whole second, start or stop. */
  shown = $state(0);
  #banked = 0;
  #since: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #report: () => void;

  /** `report` is called at each whole second and at each stop. */
  constructor(report: () => void) {
    this.#report = report;
  }

  now(): number {
    return Math.floor(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set(ms: number): void {
    this.#banked = this.shown = ms;
    if (this.#since !== null) this.start();
  }

  start(): void {
    this.#since = performance.now();
    this.#awaitSecond();
  }

  stop(): void {
    if (this.#since === null) return;
    clearTimeout(this.#timer);
    this.#banked = this.shown = this.now();
    this.#since = null;
    this.#report();
  }

  #awaitSecond(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.shown = this.now();
        this.#awaitSecond();
        this.#report();
      },
      1001 - (this.now() % 1000),
    );
  }
}
