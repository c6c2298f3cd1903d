import { BASELINE_DEFAULTS, baselineOf } from "../../../src/core/statistics/baseline.ts";

/** A number is a success that took so many milliseconds, and null is an error. */
export const timed = (latencies, intervalMs = 50) =>
  latencies.map((latency, index) => ({ atMs: index * intervalMs, latencyMs: latency ?? 1, ok: latency !== null }));

export const times = (count, latency) => Array.from({ length: count }, () => latency);

export const baselineFrom = (latencies, settings = {}, intervalMs = 50) =>
  baselineOf(timed(latencies, intervalMs), { ...BASELINE_DEFAULTS, ...settings });

export const normal = (random) => Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());

/** Log-normal latencies, each tied to the one before by `correlation`. */
export function skewed(random, count, { medianMs = 10, spread = 0.5, correlation = 0 } = {}) {
  let level = normal(random);
  return Array.from({ length: count }, () => {
    level = correlation * level + Math.sqrt(1 - correlation ** 2) * normal(random);
    return medianMs * Math.exp(spread * level);
  });
}

/** A quick service sampled every 50 ms, on a machine that freezes for up to 400 ms about every 4 s. */
export function busyRunner(random, count) {
  let frozenMs = 0;
  return skewed(random, count, { medianMs: 5, spread: 0.7, correlation: 0.6 }).map((latency) => {
    frozenMs = random.below(80) === 0 ? 400 * random.float() : Math.max(0, frozenMs - 50);
    return latency + frozenMs;
  });
}

export const shareOf = (runs, happens) => Array.from({ length: runs }, happens).filter(Boolean).length / runs;
