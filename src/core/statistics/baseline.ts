import { median, quantile } from "simple-statistics";
import { clumpingOf, describe, type Latency, latenciesOf, type ProbeSample, spanMsOf } from "./samples.ts";

export type BaselineSettings = {
  method: "mean_stddev" | "percentile" | "iqr" | "static";
  /** Counted from the first sample. */
  warmupMs: number;
  sigma: number;
  /** From 0 to 100. */
  percentile: number;
  /** Scales the percentile (default 1), or the interquartile range (default 1.5). */
  multiplier?: number | undefined;
  /** The bounds of `static`. */
  lowerMs?: number | undefined;
  upperMs?: number | undefined;
  confidence: number;
  /** A sample is slow only when it is past a measured band by both of these. */
  minChangeMs: number;
  minChangeRatio: number;
};

export const BASELINE_DEFAULTS: BaselineSettings = {
  method: "mean_stddev",
  warmupMs: 0,
  sigma: 2,
  percentile: 95,
  confidence: 0.95,
  minChangeMs: 50,
  minChangeRatio: 0.25,
};

/** Inclusive. A null bound is no bound. */
export type Band = { lowerMs: number | null; upperMs: number | null };

export type BaselineSummary = {
  usable: true;
  confidence: number;
  samples: number;
  errors: number;
  spanMs: number;
  latencyMs: Latency;
  /** What the method gives. */
  band: Band;
  /** The band with the least change added: a success outside it is a breach. */
  limits: Band;
  /** The baseline's own successes outside `band`: what chance looks like. */
  outside: number;
  /** How many neighbouring samples count as one. */
  clumping: { latency: number; errors: number };
};

export type UnusableBaseline = { usable: false; problem: "too_short" | "too_noisy"; reason: string };

const FEWEST_SAMPLES = 10;
export const MOST_ERROR_SHARE = 0.1;
const MOST_OUTSIDE_STATIC_SHARE = 0.25;
const WIDEST_BAND_IN_MEDIANS = 10;

/** With fewer, the next sample beats the slowest of the baseline more often than the confidence allows. */
export function samplesNeeded(confidence: number): number {
  // The nudge keeps 1 / (1 - 0.9), which a double holds as 10.000000000000002, from being rounded up.
  return Math.max(FEWEST_SAMPLES, Math.ceil(1 / (1 - confidence) - 1e-6));
}

export function isOutside(latencyMs: number, { lowerMs, upperMs }: Band): boolean {
  return latencyMs < (lowerMs ?? -Infinity) || latencyMs > (upperMs ?? Infinity);
}

/** What is normal for one probe, or why its samples cannot say. */
export function baselineOf(
  all: readonly ProbeSample[],
  settings: BaselineSettings,
): BaselineSummary | UnusableBaseline {
  const warmAtMs = (all[0]?.atMs ?? 0) + settings.warmupMs;
  const samples = all.filter(({ atMs }) => atMs >= warmAtMs);
  const needed = samplesNeeded(settings.confidence);
  if (samples.length < needed) {
    const reason =
      `a confidence of ${settings.confidence} needs ${needed} samples after the warm-up, and there were ` +
      `${samples.length}: lengthen the baseline or shorten the interval`;
    return { usable: false, problem: "too_short", reason };
  }

  const latencies = latenciesOf(samples);
  const errors = samples.length - latencies.length;
  if (errors > MOST_ERROR_SHARE * samples.length) {
    return {
      usable: false,
      problem: "too_noisy",
      reason: `${errors} of ${samples.length} samples failed with no fault`,
    };
  }

  const latencyMs = describe(latencies);
  const band = bandOf(latencies, latencyMs, settings);
  const outside = latencies.filter((latency) => isOutside(latency, band)).length;
  const isStatic = settings.method === "static";
  const noise = isStatic
    ? misfitOf(outside, latencies.length)
    : (driftOf(latencies, settings) ?? widthOf(band, latencyMs, settings));
  if (noise !== undefined) return { usable: false, problem: "too_noisy", reason: noise };

  return {
    usable: true,
    confidence: settings.confidence,
    samples: samples.length,
    errors,
    spanMs: spanMsOf(samples),
    latencyMs,
    band,
    // Fixed bounds are the user's own statement of what matters, so nothing is added to them.
    limits: isStatic || band.upperMs === null ? band : { lowerMs: null, upperMs: beyond(band.upperMs, settings) },
    outside,
    clumping: { latency: clumpingOf(latencies), errors: clumpingOf(samples.map(({ ok }) => Number(ok))) },
  };
}

/** A measured band has no lower bound: an answer that is right and early is no harm. */
function bandOf(latencies: number[], { mean, stddev }: Latency, settings: BaselineSettings): Band {
  switch (settings.method) {
    case "mean_stddev":
      return { lowerMs: null, upperMs: mean + settings.sigma * stddev };
    case "percentile":
      return { lowerMs: null, upperMs: quantile(latencies, settings.percentile / 100) * (settings.multiplier ?? 1) };
    case "iqr": {
      const [first, third] = [quantile(latencies, 0.25), quantile(latencies, 0.75)];
      return { lowerMs: null, upperMs: third + (settings.multiplier ?? 1.5) * (third - first) };
    }
    case "static":
      return { lowerMs: settings.lowerMs ?? null, upperMs: settings.upperMs ?? null };
  }
}

function beyond(latencyMs: number, { minChangeMs, minChangeRatio }: BaselineSettings): number {
  return latencyMs + Math.max(minChangeMs, minChangeRatio * latencyMs);
}

function misfitOf(outside: number, successes: number): string | undefined {
  if (outside <= MOST_OUTSIDE_STATIC_SHARE * successes) return undefined;
  return `${outside} of ${successes} samples were outside the fixed bounds with no fault`;
}

/** A service that is still warming up gives a band so wide that a real slowdown would pass. */
function driftOf(latencies: number[], { minChangeMs }: BaselineSettings): string | undefined {
  const half = Math.floor(latencies.length / 2);
  const [earlyMs, lateMs] = [median(latencies.slice(0, half)), median(latencies.slice(half))];
  if (Math.abs(lateMs - earlyMs) <= Math.max(minChangeMs, 2 * Math.min(earlyMs, lateMs))) return undefined;
  return `the median moved from ${Math.round(earlyMs)} ms to ${Math.round(lateMs)} ms with no fault: lengthen the warm-up`;
}

function widthOf({ upperMs }: Band, { p50 }: Latency, { minChangeMs }: BaselineSettings): string | undefined {
  if (upperMs === null || upperMs <= WIDEST_BAND_IN_MEDIANS * Math.max(p50, minChangeMs)) return undefined;
  return (
    `the band reaches ${Math.round(upperMs)} ms around a median of ${Math.round(p50)} ms, which would hide a slowdown: ` +
    `lengthen the warm-up, or use the method iqr or static`
  );
}
