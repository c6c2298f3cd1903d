/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Rings once, never before the given `performance.now()` time, however far away that is. */
export class Alarm {
  readonly #ring: () => void;
  #atMs = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** Replaces any earlier setting. */
  set(atMs: number): void {
    this.clear();
    this.#atMs = atMs;
    if (atMs === Infinity) return;
    this.#timer = setTimeout(this.#check, Math.min(Math.max(1, Math.floor(atMs - performance.now())), LONGEST_TIMER_MS));
  }

  clear(): void {
    clearTimeout(this.#timer);
  }

  // Timers count whole milliseconds, so one can fire a fraction early.
  readonly #check = (): void => (performance.now() < this.#atMs ? this.set(this.#atMs) : this.#ring());
}

/** Resolves at the given `performance.now()` time, or as soon as the signal aborts. */
export async function sleepUntil(atMs: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      alarm.clear();
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const alarm = new Alarm(wake);
    alarm.set(atMs);
    signal.addEventListener("abort", wake);
  });
}
