import { napUnlessBusy } from "./busy-poll.js";

/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/**
 * A timer is up to a millisecond off, and rings all that is due in that millisecond together. That herds busy
 * connections into bursts, which then queue behind each other. So timers stop short, and the last stretch is watched.
 */
const WATCHED_MS = 2;

/** Rings once, never before the given `performance.now()` time, however far away that is. */
export class Alarm {
  static readonly #watched = new Set<Alarm>();
  static #isWatching = false;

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
    const leftMs = atMs - performance.now();
    if (leftMs >= WATCHED_MS) {
      this.#timer = setTimeout(() => this.set(atMs), Math.min(Math.floor(leftMs) - 1, LONGEST_TIMER_MS));
    } else {
      Alarm.#watched.add(this);
      Alarm.#watchNextTurn();
    }
  }

  clear(): void {
    clearTimeout(this.#timer);
    Alarm.#watched.delete(this);
  }

  static #watchNextTurn(): void {
    if (Alarm.#isWatching || Alarm.#watched.size === 0) return;
    Alarm.#isWatching = true;
    setImmediate(() => Alarm.#watch());
  }

  static #watch(): void {
    Alarm.#isWatching = false;
    const nowMs = performance.now();
    const due = [...Alarm.#watched].filter((alarm) => alarm.#atMs <= nowMs).toSorted((a, b) => a.#atMs - b.#atMs);
    // Ringing one alarm may clear or move another.
    for (const alarm of due) if (alarm.#atMs <= nowMs && Alarm.#watched.delete(alarm)) alarm.#ring();
    if (due.length === 0 && Alarm.#watched.size > 0) napUnlessBusy();
    Alarm.#watchNextTurn();
  }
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
