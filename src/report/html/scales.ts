import type { Series, TimeSpan } from "./timeline.ts";

/** A fault of 50 ms beside a wait of 30 s would otherwise be a hairline. */
const LEAST_SHARE = 0.17;
const LEAST_MS = 0.1;

export type TimeScale = {
  /** From 0 to 1, across the chart. */
  at(seconds: number): number;
  /** Where each stretch lies. */
  places: { from: number; to: number }[];
  /** False if some stretch was widened. */
  isEven: boolean;
};

/** Time is linear within each stretch. */
export function timeScale(stretches: TimeSpan[]): TimeScale {
  const lengths = stretches.map(({ fromS, toS }) => Math.max(0, toS - fromS));
  const totalS = lengths.reduce((sum, length) => sum + length, 0);
  const isEven = lengths.every((length) => length >= (totalS * LEAST_SHARE) / 2 && length > 0);
  const floor = isEven ? 0 : LEAST_SHARE;
  let from = 0;
  const places = lengths.map((length) => {
    const share = totalS === 0 ? 1 / lengths.length : floor + ((1 - floor * lengths.length) * length) / totalS;
    return { from, to: (from += share) };
  });
  const at = (seconds: number): number => {
    const index = stretches.findLastIndex(({ fromS }) => fromS <= seconds);
    if (index < 0) return 0;
    const { from, to } = places[index]!;
    return from + (to - from) * Math.min(1, (seconds - stretches[index]!.fromS) / lengths[index]! || 0);
  };
  return { at, places, isEven };
}

export type LatencyScale = {
  /** From 0 at the bottom to 1 at the top. */
  at(ms: number): number;
  /** The powers of ten that it spans. */
  ticks: number[];
};

/** Logarithmic, and shared by a chart's rows: an answer takes 2 ms, and a hang 10 s. */
export function latencyScale(series: Series[]): LatencyScale {
  const power = (ms: number): number => Math.log10(Math.max(LEAST_MS, ms));
  const powers = series
    .flatMap(({ points, band }) => [...points.flatMap(({ ms }) => ms ?? []), ...(band ? [band.highMs] : [])])
    .map(power)
    .toSorted((a, b) => a - b);
  const low = Math.floor(powers[0] ?? 0);
  const high = Math.max(low + 1, Math.ceil(powers.at(-1) ?? 0));
  return {
    at: (ms) => Math.max(0, (power(ms) - low) / (high - low)),
    ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
  };
}
