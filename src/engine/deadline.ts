import type { Clock } from "../core/clock.ts";

const STARVED_IDLE_SHARE = 0.1;
const STARVED_PACE = 0.25;

/** How long to rest between attempts: hardly at all at first, since most waits are short. */
export function pauseMs(waitedMs: number): number {
  return Math.min(500, 15 + waitedMs / 8);
}

/** The time that a stack has had. Where it is fair, time on a starved machine counts for a quarter, so that the app is not blamed for it. */
export class Deadline {
  readonly #clock: Clock;
  #readAtMs: number;
  #spentS = 0;

  constructor(clock: Clock) {
    [this.#clock, this.#readAtMs] = [clock, clock.nowMs()];
  }

  /** `isFair` is for the time since the last reading. */
  spentS(isFair: boolean): number {
    const nowMs = this.#clock.nowMs();
    const pace = isFair && this.#clock.idleShare() < STARVED_IDLE_SHARE ? STARVED_PACE : 1;
    this.#spentS += ((nowMs - this.#readAtMs) / 1000) * pace;
    this.#readAtMs = nowMs;
    return this.#spentS;
  }
}
