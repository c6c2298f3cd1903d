import { availableParallelism, cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "../core/clock.ts";

const LEAST_SAMPLE_MS = 200;

let last = { ...cpuTimes(), atMs: performance.now(), share: 1 };

export const systemClock: Clock = {
  cores: availableParallelism(),
  nowMs: () => performance.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
  idleShare() {
    if (performance.now() - last.atMs < LEAST_SAMPLE_MS) return last.share;
    const now = cpuTimes();
    const share = now.all > last.all ? (now.idle - last.idle) / (now.all - last.all) : last.share;
    last = { ...now, atMs: performance.now(), share };
    return share;
  },
};

function cpuTimes(): { idle: number; all: number } {
  return cpus().reduce(
    (sum, { times: { user, nice, sys, irq, idle } }) => ({
      // Work of a lower priority gives way to ours.
      idle: sum.idle + idle + nice,
      all: sum.all + user + nice + sys + irq + idle,
    }),
    { idle: 0, all: 0 },
  );
}
