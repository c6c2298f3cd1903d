import { extent, mean, quantile, sampleRankCorrelation, sampleStandardDeviation } from "simple-statistics";

/** One sending of a probe. Lists of samples are in the order of `atMs`. */
export type ProbeSample = {
  /** When it was sent. */
  atMs: number;
  latencyMs: number;
  ok: boolean;
};

export type Latency = Record<"mean" | "stddev" | "min" | "p50" | "p95" | "p99" | "max", number>;

export type Summary = {
  samples: number;
  errors: number;
  /** Of the successes alone, since a refusal is quick and a time-out is a setting. Null when there is none. */
  latencyMs: Latency | null;
};

export function latenciesOf(samples: readonly ProbeSample[]): number[] {
  return samples.filter(({ ok }) => ok).map(({ latencyMs }) => latencyMs);
}

export function summaryOf(samples: readonly ProbeSample[]): Summary {
  const latencies = latenciesOf(samples);
  return {
    samples: samples.length,
    errors: samples.length - latencies.length,
    latencyMs: latencies.length === 0 ? null : describe(latencies),
  };
}

export function describe(latencies: number[]): Latency {
  const [min, max] = extent(latencies);
  return {
    mean: mean(latencies),
    stddev: latencies.length < 2 ? 0 : sampleStandardDeviation(latencies),
    min,
    p50: quantile(latencies, 0.5),
    p95: quantile(latencies, 0.95),
    p99: quantile(latencies, 0.99),
    max,
  };
}

/** From the first sending to the last. */
export function spanMsOf(samples: readonly ProbeSample[]): number {
  return (samples.at(-1)?.atMs ?? 0) - (samples[0]?.atMs ?? 0);
}

/** Past this, a short series cannot tell one correlation from another, and the formula below runs away. */
const MOST_CORRELATION = 0.8;

/** How many neighbouring values carry the news of one independent value, from their rank correlation at lag 1. */
export function clumpingOf(values: number[]): number {
  if (values.length < 3) return 1;
  // A constant series has no correlation, and gives NaN.
  const correlation = sampleRankCorrelation(values.slice(0, -1), values.slice(1)) || 0;
  const bounded = Math.min(Math.max(correlation, 0), MOST_CORRELATION);
  return (1 + bounded) / (1 - bounded);
}
