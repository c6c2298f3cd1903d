import type { LoadFigures, LoadPhase, LoadReport, Percentile, Threshold, ThresholdResult } from "../core/load.ts";

type Figures = Pick<LoadReport, "whole" | "phases">;

const BEFORE_FAULT: LoadPhase[] = ["warmup", "baseline"];

/** One result for each limit. A limit with no request to measure is not met. */
export function judgeThresholds(thresholds: Threshold[], { whole, phases }: Figures): ThresholdResult[] {
  return thresholds.flatMap(({ phase, ...limits }) => {
    const figures = phase ? phases.find((candidate) => candidate.phase === phase) : whole;
    return Object.entries(limits).map(([key, limit]): ThresholdResult => {
      const measure = key as keyof typeof limits;
      const rule = `${describe(measure, limit)}${phase ? ` (${phase})` : ""}`;
      return figures && figures.error_rate !== null
        ? { rule, ...compare(measure, limit, figures) }
        : { rule, met: false, found: "no request" };
    });
  });
}

/** Why a load that ran to its end still put the stack to no test. */
export function idleProblem({ whole, phases }: Figures): string | undefined {
  if (whole.requests === 0) return "The load recorded no request.";
  const before = phases.filter(({ phase }) => BEFORE_FAULT.includes(phase));
  const after = phases.filter(({ phase }) => !BEFORE_FAULT.includes(phase));
  if (before.some(({ requests }) => requests > 0) && before.every(({ requests, errors }) => errors === requests))
    return "Every request of the load failed before the method began.";
  if (after.length > 0 && after.every(({ error_rate }) => error_rate === null))
    return "The load sent nothing once the method had begun.";
  return undefined;
}

type Measure = Percentile | "error_rate" | "min_rate";

function describe(measure: Measure, limit: number): string {
  if (measure === "error_rate") return `error rate at most ${percent(limit)}`;
  if (measure === "min_rate") return `at least ${limit} requests a second`;
  return `${measure} at most ${milliseconds(limit)} ms`;
}

function compare(measure: Measure, limit: number, figures: LoadFigures): { met: boolean; found: string } {
  const { error_rate: errorRate, rate, requests, dropped } = figures;
  if (measure === "error_rate")
    return { met: errorRate! <= limit, found: `${percent(errorRate!)} of ${requests + dropped}` };
  if (measure === "min_rate") return { met: rate >= limit, found: `${rate} a second` };
  const ms = figures[`${measure}_ms`];
  return ms === null
    ? { met: false, found: `${dropped} of ${requests + dropped} dropped` }
    : { met: ms <= milliseconds(limit), found: `${ms} ms` };
}

function percent(share: number): string {
  return `${Number((share * 100).toPrecision(4))}%`;
}

function milliseconds(seconds: number): number {
  return Number((seconds * 1000).toFixed(3));
}
