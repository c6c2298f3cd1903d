import { cpus } from "node:os";

const STARVED_IDLE_SHARE = 0.1;
const STARVED_PACE = 0.25;
const LEAST_SAMPLE_MS = 200;

/** How long to rest between attempts: hardly at all at first, since most waits are short. */
export function pauseMs(waitedMs: number): number {
  return Math.min(500, 15 + waitedMs / 8);
}

/** Measures how much of the machine's CPU time went unused between one reading and the next. */
export class IdleGauge {
  #last = cpuTimes();
  #lastAtMs = performance.now();
  #share = 1;

  read(): number {
    if (performance.now() - this.#lastAtMs < LEAST_SAMPLE_MS) return this.#share;
    const now = cpuTimes();
    if (now.all > this.#last.all) this.#share = (now.idle - this.#last.idle) / (now.all - this.#last.all);
    [this.#last, this.#lastAtMs] = [now, performance.now()];
    return this.#share;
  }
}

/** The time that a stack has had. If `isFair`, time on a starved machine counts for a quarter, so that the app is not blamed for it. */
export class Patience {
  readonly #gauge: IdleGauge | undefined;
  #readAtMs = performance.now();
  #spentS = 0;

  constructor(isFair: boolean) {
    this.#gauge = isFair ? new IdleGauge() : undefined;
  }

  spentS(): number {
    const nowMs = performance.now();
    this.#spentS +=
      ((nowMs - this.#readAtMs) / 1000) * (this.#gauge && this.#gauge.read() < STARVED_IDLE_SHARE ? STARVED_PACE : 1);
    this.#readAtMs = nowMs;
    return this.#spentS;
  }
}

function cpuTimes(): { idle: number; all: number } {
  return cpus().reduce(
    (sum, { times: { user, nice, sys, irq, idle } }) => ({
      idle: sum.idle + idle,
      all: sum.all + user + nice + sys + irq + idle,
    }),
    { idle: 0, all: 0 },
  );
}
