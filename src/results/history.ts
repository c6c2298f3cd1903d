import { median } from "simple-statistics";
import type { RunSummary } from "../core/result.ts";
import type { Accuracy, RunHistory, RunPoint, ScenarioHistory, Trend } from "../core/run-history.ts";
import type { ScenarioReport } from "../core/scenario-report.ts";
import { compare, type Compared } from "./compare.ts";
import { MOST_RUNS, trendOf, type TrendSettings } from "../core/statistics/trend.ts";

/** A run as the base of a comparison, or as the one that is compared. */
export type ComparedRun = RunSummary & Compared;

/** The earlier runs that tested something, oldest first. `base` is one of them, and `whyNone` is shown without it. */
export type Past = { runs: RunSummary[]; base?: ComparedRun; whyNone: string; notes: string[] };

const LEAST_SCORE_CHANGE = 0.1;
/** A recovery is timed no finer than this, and a slow one varies by more. */
const LEAST_RECOVERY_CHANGE = { seconds: 0.2, share: 0.1 };

/** Compares a run with its base, and places it among them all. */
export function historyOf(run: ComparedRun, past: Past): RunHistory {
  const { base } = past;
  const runs = [...past.runs, run].slice(-MOST_RUNS);
  const points = runs.map(pointOf);
  const [before, now] = [base && pointOf(base), pointOf(run)];
  return {
    base: before ?? null,
    why_no_base: base ? null : past.whyNone,
    score_change: before?.is_whole && now.is_whole ? Math.round(100 * (now.score! - before.score!)) / 100 : null,
    ...(base
      ? compare(run, base)
      : {
          standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, "new" as const])),
          newly_failing: [],
          fixed: [],
          not_retested: [],
        }),
    runs: points,
    score_trend: trend(
      points.flatMap(({ score, is_whole }) => (is_whole ? score! : [])),
      { better: "higher", minChange: LEAST_SCORE_CHANGE },
    ),
    accuracy: accuracyOf(runs.flatMap(({ scenarios }) => scenarios)),
    scenarios: run.scenarios.map(({ name }) => scenarioHistory(name, runs)),
    notes: past.notes,
  };
}

function pointOf({ started_at, commit, seed, score, partial, error, findings, only_scenarios }: RunSummary): RunPoint {
  return {
    started_at,
    commit,
    seed,
    score,
    is_whole: score !== null && !partial && !error && !only_scenarios,
    findings: findings.length,
  };
}

function scenarioHistory(name: string, runs: RunSummary[]): ScenarioHistory {
  const reports = runs.flatMap(({ started_at, scenarios }) =>
    scenarios.filter((scenario) => scenario.name === name).map((scenario) => ({ ...scenario, started_at })),
  );
  const recoveries = reports.filter(isEvidence).flatMap(({ started_at, observed }) => {
    const recovery_s = observed?.recovery_s ?? null;
    return recovery_s === null ? [] : [{ started_at, recovery_s }];
  });
  const times = recoveries.map(({ recovery_s }) => recovery_s);
  const usualS = times.length > 0 ? median(times) : 0;
  const errors = reports.filter(isEvidence).flatMap(({ estimate }) => estimate?.recovery_delta_s ?? []);
  return {
    name,
    recoveries,
    recovery_trend: trend(times, {
      better: "lower",
      minChange: Math.max(LEAST_RECOVERY_CHANGE.seconds, LEAST_RECOVERY_CHANGE.share * usualS),
    }),
    accuracy: accuracyOf(reports),
    recovery_error_s: errors.length > 0 ? Math.round(1000 * median(errors)) / 1000 : null,
  };
}

/** A fault that hit nothing is recovered from at once, which would pass for progress. */
function isEvidence({ outcome }: Pick<ScenarioReport, "outcome">): boolean {
  return outcome === "passed" || outcome === "failed" || outcome === "accepted";
}

function accuracyOf(reports: ScenarioReport[]): Accuracy {
  const parts = reports.filter(isEvidence).flatMap(({ estimate }) => estimate?.parts ?? []);
  return { estimates: parts.length, right: parts.filter(({ met }) => met).length };
}

function trend(values: number[], settings: TrendSettings): Trend {
  const { direction, runs } = trendOf(values, settings);
  return { direction: direction === "too_few_runs" ? null : direction, runs };
}
