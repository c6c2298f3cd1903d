import type { Workload } from "../core/config.ts";
import type { EventOf, MarkName } from "../core/history.ts";
import { requestOf } from "../core/scenario-calls.ts";
import type { Figures, ProbeReport } from "../core/scenario-report.ts";
import type { Degradation, Probe, Scenario } from "../core/scenario.ts";
import {
  BASELINE_DEFAULTS,
  baselineOf,
  type BaselineSummary,
  MOST_ERROR_SHARE,
  type UnusableBaseline,
} from "../core/statistics/baseline.ts";
import { breachOf, deviationOf } from "../core/statistics/deviation.ts";
import { recoveryOf } from "../core/statistics/recovery.ts";
import { type ProbeSample, summaryOf } from "../core/statistics/samples.ts";

/** The shares of failed samples from which a deviation is worse than minor. */
const ERROR_SHARES = { moderate: 0.05, severe: 0.5 };

/** `answers`: it has stopped failing, whatever its latency. */
export type ProbeRecovery = { recoveryS: number | null; answers: boolean; residual: number | null };

export function failsWithNoFault({ samples }: ProbeLog, marks: Marks): boolean {
  const { samples: count, errors } = summaryOf(between(samples, marks.baseline, marks.baselineEnd));
  return errors > MOST_ERROR_SHARE * count;
}

/** `probes` is how many the scenario has, since they share one confidence. */
export function recoveryOfProbe(log: ProbeLog, scenario: Scenario, marks: Marks, probes: number): ProbeRecovery {
  const baseline = baselineFor(log, scenario, marks);
  const healedAtMs = marks.heal ?? Infinity;
  const settings = { healedAtMs, holdMs: 1000 * scenario.post.duration, comparisons: probes };
  const ofErrors = recoveryOf(undefined, log.samples, settings);
  const { recoveryMs, residual } = baseline.usable ? recoveryOf(baseline, log.samples, settings) : ofErrors;
  if (recoveryMs === null)
    return { recoveryS: null, answers: ofErrors.recoveryMs !== null, residual: rounded(residual?.ratio, 3) };
  // With no band, a sample that a stalled service answers late is a good one, so the first answer marks the recovery.
  const answeredAtMs = baseline.usable
    ? healedAtMs
    : between(log.samples, healedAtMs + recoveryMs).reduce(
        (first, { atMs, latencyMs }) => Math.min(first, atMs + latencyMs),
        Infinity,
      );
  return {
    recoveryS: rounded(Math.max(recoveryMs, answeredAtMs - healedAtMs) / 1000, 3),
    answers: true,
    residual: rounded(residual?.ratio, 3),
  };
}

export function probeReport(
  log: ProbeLog,
  scenario: Scenario,
  marks: Marks,
  probes: number,
  workload: Workload,
): ProbeReport {
  const { probe, samples } = log;
  const kind = "tcp" in probe ? "tcp" : requestOf(probe, workload)?.run === undefined ? "http" : "command";
  const baseline = baselineFor(log, scenario, marks);
  const during = between(samples, marks.method, marks.heal);
  const usable = baseline.usable ? baseline : undefined;
  const verdict = usable && deviationOf(usable, during, probes).verdict;
  const breaches = during.filter((sample) => breachOf(sample, usable)).length;
  // Few samples can fail to prove a deviation, but when most of them breach they do not show its absence.
  const isMostlyOut = 2 * breaches > during.length;
  const { recoveryS, residual } = recoveryOfProbe(log, scenario, marks, probes);
  return {
    name: probe.name,
    kind,
    baseline: {
      ...figuresOf(between(samples, marks.baseline, marks.baselineEnd)),
      method: probe.band.method ?? scenario.baseline.method,
      band: usable
        ? { lower_ms: rounded(usable.limits.lowerMs ?? 0, 2)!, upper_ms: rounded(usable.limits.upperMs, 2)! }
        : null,
      problem: baseline.usable ? null : baseline.reason,
    },
    during: {
      ...figuresOf(during),
      breaches,
      deviated: verdict === "deviated" ? true : verdict === "within" && !isMostlyOut ? false : null,
    },
    post:
      marks.heal === undefined
        ? null
        : { ...figuresOf(between(samples, marks.heal)), recovery_s: recoveryS, residual_degradation: residual },
  };
}

/** Where no test could tell, any breach counts, so that a probe which failed throughout is not called unaffected. */
export function degradationOf({ baseline, during }: ProbeReport): Degradation {
  if (!(during.deviated ?? during.breaches > 0)) return "none";
  const errorShare = during.errors / during.samples;
  if (errorShare >= ERROR_SHARES.severe) return "severe";
  const isFarOut = (during.p50_ms ?? 0) >= 2 * (baseline.band?.upper_ms ?? Infinity);
  return errorShare >= ERROR_SHARES.moderate || isFarOut ? "moderate" : "minor";
}

function baselineFor(
  { probe, samples }: ProbeLog,
  scenario: Scenario,
  marks: Marks,
): BaselineSummary | UnusableBaseline {
  const rule = { ...scenario.baseline, ...probe.band };
  return baselineOf(between(samples, marks.baseline, marks.baselineEnd), {
    ...rule,
    warmupMs: 0,
    lowerMs: rule.tolerance_lower,
    upperMs: rule.tolerance_upper,
    minChangeMs: rule.min_deviation_ms ?? BASELINE_DEFAULTS.minChangeMs,
    minChangeRatio: rule.min_deviation_ratio ?? BASELINE_DEFAULTS.minChangeRatio,
  });
}

function figuresOf(all: ProbeSample[]): Figures {
  const { samples, errors, latencyMs } = summaryOf(all);
  const [mean_ms, p50_ms, p95_ms, max_ms] = (["mean", "p50", "p95", "max"] as const).map((key) =>
    rounded(latencyMs?.[key], 2),
  );
  return {
    samples,
    errors,
    mean_ms: mean_ms ?? null,
    p50_ms: p50_ms ?? null,
    p95_ms: p95_ms ?? null,
    max_ms: max_ms ?? null,
  };
}

function rounded(value: number | null | undefined, digits: number): number | null {
  return typeof value === "number" ? Number(value.toFixed(digits)) : null;
}

/** When each part of a scenario began, in milliseconds on the trace's clock. One that it never reached is unset. */
export type Marks = Partial<Record<MarkName, number>>;

export type ProbeLog = { probe: Probe; samples: ProbeSample[]; lastFailed?: EventOf<"operation"> };

/** Those sent from one mark until another. With no first mark there are none. */
export function between(samples: ProbeSample[], fromMs: number = Infinity, untilMs: number = Infinity): ProbeSample[] {
  return samples.filter(({ atMs }) => atMs >= fromMs && atMs < untilMs);
}
