// Room for a full table with its save. A longer answer comes as a message only.
const BYTES = 256 * 1024;
const [NUMBER, LENGTH] = [0, 1];
// Some browsers coarsen or stop their timers, so a wait is bounded by looks as well.
const MOST_LOOKS = 500_000;

/**
 * The engine's latest answer, in memory that the page and the worker share. After a press a
 * browser holds messages back until it has drawn a frame; read from here, the answer is in it.
 */
export class Mailbox {
  readonly memory: SharedArrayBuffer;
  readonly #head: Int32Array;
  readonly #body: Uint8Array;

  constructor(memory = new SharedArrayBuffer(BYTES)) {
    this.memory = memory;
    this.#head = new Int32Array(memory, 0, 2);
    this.#body = new Uint8Array(memory, this.#head.byteLength);
  }

  /** `number` is the answer's place among all the worker's letters. */
  put(number: number, answer: string): void {
    const bytes = new TextEncoder().encode(answer);
    if (bytes.length > this.#body.length) return;
    this.#body.set(bytes);
    this.#head[LENGTH] = bytes.length;
    Atomics.store(this.#head, NUMBER, number);
  }

  /** The answer of that number, if it is the next to come and comes within so long. */
  take(number: number, ms: number): string | null {
    const until = performance.now() + ms;
    for (let looks = 0; looks < MOST_LOOKS && performance.now() < until; looks++) {
      const latest = Atomics.load(this.#head, NUMBER);
      if (latest > number) break;
      // A decoder refuses shared memory, so it gets a copy.
      if (latest === number)
        return new TextDecoder().decode(this.#body.slice(0, this.#head[LENGTH]));
    }
    return null;
  }
}
