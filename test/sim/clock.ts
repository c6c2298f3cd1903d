import type { Clock } from "../../src/core/clock.ts";

/** Time that jumps to the next timer whenever nothing else can run. */
export class VirtualClock implements Clock {
  readonly cores = 4;
  #nowMs = 0;
  readonly #timers = new Map<number, Set<{ callback: () => void }>>();
  /** Their times, the next one last. */
  readonly #dueMs: number[] = [];

  nowMs() {
    return this.#nowMs;
  }

  idleShare = () => 1;

  after(ms: number, callback: () => void) {
    const [timer, atMs] = [{ callback }, this.#nowMs + Math.max(0, Math.ceil(ms))];
    if (!this.#timers.has(atMs)) this.#dueMs.splice(this.#dueMs.findLastIndex((other) => other > atMs) + 1, 0, atMs);
    const due = this.#timers.getOrInsertComputed(atMs, () => new Set()).add(timer);
    return () => void due.delete(timer);
  }

  sleep(ms: number, signal?: AbortSignal) {
    return new Promise<void>((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => reject(signal!.reason);
      signal?.addEventListener("abort", abort);
      this.after(ms, () => {
        signal?.removeEventListener("abort", abort);
        resolve();
      });
    });
  }

  /** Moves time on until the work is done. The work may wait for nothing but this clock. */
  async run<T>(work: Promise<T>): Promise<T> {
    let isDone = false;
    const done = () => (isDone = true);
    work.then(done, done);
    for (;;) {
      await new Promise(setImmediate);
      if (isDone) return work;
      for (let due; !due?.size;) {
        this.#nowMs = this.#dueMs.pop() ?? Infinity;
        if (this.#nowMs > 100 * 3_600_000) throw new Error("The work waits for something that will never come.");
        due = this.#timers.get(this.#nowMs)!;
        this.#timers.delete(this.#nowMs);
        for (const { callback } of due) callback();
      }
    }
  }
}
