import { napUnlessBusy } from "./busy-poll.ts";

/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/**
 * A timer is up to a millisecond off, and rings all that is due in that millisecond together. That herds busy
 * connections into bursts, which then queue behind each other. So timers stop short, and the last stretch is watched.
 */
const WATCHED_MS = 2;
/** Fewer alarms than this make no herd. Watching for them would spend a sixth of a core on one paced stream. */
const FEWEST_IN_A_HERD = 16;

/** Rings once, never before the given `performance.now()` time, however far away that is. */
export class Alarm {
  static readonly #watched = new Set<Alarm>();
  static #isWatching = false;
  static #nextLook: NodeJS.Timeout | undefined;
  static #setCount = 0;

  readonly #ring: () => void;
  /** Infinity while it is not set. */
  #atMs = Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** Replaces any earlier setting. */
  set(atMs: number): void {
    this.clear();
    this.#atMs = atMs;
    if (atMs === Infinity) return;
    Alarm.#setCount += 1;
    const leftMs = atMs - performance.now();
    if (leftMs >= WATCHED_MS) {
      this.#timer = setTimeout(() => this.set(atMs), Math.min(Math.floor(leftMs) - 1, LONGEST_TIMER_MS));
    } else {
      Alarm.#watched.add(this);
      Alarm.#watchNextTurn();
    }
  }

  clear(): void {
    if (this.#atMs === Infinity) return;
    this.#atMs = Infinity;
    Alarm.#setCount -= 1;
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
    clearTimeout(Alarm.#nextLook);
    const nowMs = performance.now();
    const due = [...Alarm.#watched].filter((alarm) => alarm.#atMs <= nowMs).toSorted((a, b) => a.#atMs - b.#atMs);
    for (const alarm of due) {
      // Ringing one alarm may clear or move another.
      if (alarm.#atMs > nowMs) continue;
      alarm.clear();
      alarm.#ring();
    }
    if (Alarm.#watched.size === 0) return;
    if (Alarm.#setCount < FEWEST_IN_A_HERD) {
      // Alarms still ring only from here, after all timers, which keeps datagrams with one delay in order.
      Alarm.#nextLook = setTimeout(() => Alarm.#watchNextTurn(), 1);
    } else {
      if (due.length === 0) napUnlessBusy();
      Alarm.#watchNextTurn();
    }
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
