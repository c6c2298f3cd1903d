import { factorial, linearRegression } from "simple-statistics";
import { mannKendall } from "./mann-kendall.ts";

export type TrendSettings = {
  better: "higher" | "lower";
  /** The least change over the whole series that counts, in the unit of the values. */
  minChange: number;
  confidence?: number | undefined;
};

export type SeriesTrend =
  | { direction: "too_few_runs"; runs: number; needed: number }
  | {
      direction: "improving" | "stable" | "degrading";
      runs: number;
      /** From the first run to the last, along the least-squares line. */
      change: number;
      /** Of a series this one-sided, were the order of the runs random. */
      chance: number;
    };

/** Older runs say little of today's code, and the exact test's work grows with the cube of their number. */
export const MOST_RUNS = 50;

/** `values` has one figure for each run, oldest first. */
export function trendOf(
  values: readonly number[],
  { better, minChange, confidence = 0.95 }: TrendSettings,
): SeriesTrend {
  const recent = values.slice(-MOST_RUNS);
  const [runs, needed] = [recent.length, runsNeeded(confidence)];
  if (runs < needed) return { direction: "too_few_runs", runs, needed };

  const { lead, chance } = mannKendall(recent);
  const change = linearRegression(recent.map((value, run) => [run, value])).m * (runs - 1);
  // One wild run can tip the line against the order of all the others.
  const isReal = chance <= 1 - confidence && Math.abs(change) >= minChange && Math.sign(change) === Math.sign(lead);
  if (!isReal) return { direction: "stable", runs, change, chance };
  return { direction: change > 0 === (better === "higher") ? "improving" : "degrading", runs, change, chance };
}

/** With fewer, even a series that moves one way at every step could be chance. */
function runsNeeded(confidence: number): number {
  let runs = 3;
  while (runs < MOST_RUNS && 2 / factorial(runs) > 1 - confidence) runs++;
  return runs;
}
