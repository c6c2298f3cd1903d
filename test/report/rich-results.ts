import type { RunHistory, RunPoint } from "../../src/core/run-history.ts";
import type { LinkReport, Result, TrialOutcome } from "../../src/core/result.ts";
import type { ScenarioReport } from "../../src/core/scenario-report.ts";
import { linkName } from "../../src/core/target.ts";
import { failed, finding, saying, trial } from "./results.ts";

export function history(changes: Partial<RunHistory> = {}): RunHistory {
  const runs = [4.9, 4.7, 4.75, 4.5, 2.1, 4.3, 4.29, 3.47].map((score, week): RunPoint => ({
    started_at: new Date(Date.UTC(2026, 10, 14 + 7 * week, 4)).toISOString(),
    commit: { sha: String(week).repeat(40), dirty: false },
    seed: 42,
    score,
    is_whole: score > 3,
    findings: Number(score < 4.5),
  }));
  return {
    base: runs.at(-2)!,
    why_no_base: null,
    score_change: -0.82,
    standings: {},
    newly_failing: [],
    fixed: [{ fingerprint: "aa11bb22", title: "After payments restarts, an order is lost", target: "payments" }],
    not_retested: [{ fingerprint: "cc33dd44", title: "After worker is paused, a job runs twice", target: "worker" }],
    runs,
    score_trend: { direction: "degrading", runs: 7 },
    accuracy: { estimates: 8, right: 6 },
    scenarios: [
      {
        name: "slow database",
        recoveries: runs.map(({ started_at }, week) => ({ started_at, recovery_s: 1.8 + (week % 3) / 10 })),
        recovery_trend: { direction: "stable", runs: 8 },
        accuracy: { estimates: 8, right: 6 },
        recovery_error_s: 0.9,
      },
    ],
    notes: [],
    ...changes,
  };
}

/** Slow from 5s to 15s, with errors for the last two of those, and back in its band at 17s. */
export function scenario(changes: Partial<ScenarioReport> = {}): ScenarioReport {
  const figures = { samples: 50, errors: 0, mean_ms: 12, p50_ms: 12, p95_ms: 14, max_ms: 14 };
  const points = Array.from({ length: 200 }, (_, tenth) => {
    const fails = tenth >= 130 && tenth < 150;
    const ms = (tenth >= 50 && tenth < 170 ? 500 : 10) + (tenth % 5);
    return { at_s: tenth / 10, ms: fails ? null : ms, samples: 1, errors: Number(fails) };
  });
  return {
    name: "slow database",
    description: "Reads stay under 8s while the database is slow.",
    tags: ["database"],
    requirements: [],
    trial: "scenario / slow database",
    outcome: "passed",
    reason: "Every expectation held.",
    fingerprints: [],
    started_at: "2027-01-02T04:00:30.000Z",
    duration_s: 20,
    observed: {
      outcome: "recovered",
      degradation: "severe",
      recovery_s: 2,
      residual_degradation: 0.02,
      data_integrity: "intact",
    },
    estimate: {
      expected: { expected_outcome: "recovered", expected_recovery_s: 1 },
      parts: [
        { what: "outcome", expected: "recovered", observed: "recovered", met: true },
        { what: "recovery", expected: "1s", observed: "2s", met: false },
      ],
      accuracy: 0.5,
      recovery_delta_s: 1,
    },
    probes: [
      {
        name: "read order",
        kind: "http",
        baseline: { ...figures, method: "percentile", band: { lower_ms: 8, upper_ms: 18 }, problem: null },
        during: {
          samples: 100,
          errors: 20,
          mean_ms: 502,
          p50_ms: 502,
          p95_ms: 504,
          max_ms: 504,
          breaches: 100,
          deviated: true,
        },
        post: { ...figures, recovery_s: 2, residual_degradation: 0.02 },
      },
    ],
    expectations: [{ claim: '"read order" succeeds within 8s', phase: "slow", sent: 12, broken: 0, slowest_s: 0.504 }],
    activities: [{ name: "orders add up", part: "integrity", passed: true, duration_s: 0.2, error: null }],
    load: null,
    timeline: {
      duration_s: 20,
      stretches: [
        { name: "baseline", from_s: 0, to_s: 5 },
        { name: "during", from_s: 5, to_s: 15 },
        { name: "post", from_s: 15, to_s: 20 },
      ],
      faults: [{ fault: "latency on api -> db:5432", target: "api -> db:5432", from_s: 5, to_s: 15, hit: true }],
      recovered_at_s: 17,
      series: [{ probe: "read order", points }],
    },
    trace: null,
    ...changes,
  };
}

/** A pull request's run: a known finding, then one that the base was not tested for, then a new one. */
export function compared(changes: Partial<Result> = {}): Result {
  return failed({
    reason: "1 new finding, confirmed by replay.",
    fail_on: "new-finding",
    findings: [
      finding(),
      finding({ fingerprint: "d00d1234", title: "After cache is paused, a read is stale", targets: ["db"] }),
      finding({
        fingerprint: "beef5678",
        title: "When a reply from payments is lost, somebody pays twice",
        targets: ["db"],
      }),
    ],
    history: history({ standings: { "3f9c1a7e": "known", d00d1234: "unreached", beef5678: "new" } }),
    scenarios: [
      scenario(),
      scenario({
        name: "lost cache",
        outcome: "not_run",
        reason: "The run ended first.",
        observed: null,
        estimate: null,
        probes: [],
        expectations: [],
        activities: [],
        timeline: null,
      }),
    ],
    ...changes,
  });
}

/** As `saying`, and in the history and a scenario too. */
export function sayingEverywhere(text: string): Result {
  const [base, past, plain] = [saying(text), history(), scenario()];
  const former = [{ fingerprint: text, title: text, target: text }];
  const { timeline, estimate, probes, expectations, activities } = plain;
  return {
    ...base,
    commit: { sha: text, dirty: false },
    log_files: [`logs/3f9c1a7e-${text}.log`],
    history: {
      ...past,
      fixed: former,
      not_retested: former,
      notes: [text],
      scenarios: [{ ...past.scenarios[0]!, name: text }],
    },
    scenarios: [
      {
        ...plain,
        name: text,
        description: text,
        tags: [text],
        requirements: [{ framework: text, id: text }],
        reason: text,
        estimate: { ...estimate!, parts: [{ what: "outcome", expected: text, observed: text, met: false }] },
        probes: [{ ...probes[0]!, name: text, baseline: { ...probes[0]!.baseline, problem: text } }],
        expectations: [{ ...expectations[0]!, claim: text, phase: text }],
        activities: [{ ...activities[0]!, name: text, passed: false, error: text }],
        timeline: {
          ...timeline!,
          faults: [{ ...timeline!.faults[0]!, fault: text, target: text }],
          series: [{ ...timeline!.series[0]!, probe: text }],
        },
        trace: { path: text, sha256: text },
      },
    ],
  };
}

/** An entry point, then layers of services that each call a few of those below. */
export function wide(serviceCount: number, trialCount: number): Result {
  const name = (index: number): string => `service-${index}`;
  const links = Array.from({ length: serviceCount }, (_, from) =>
    [...new Set([2 * from + 1, 2 * from + 2, serviceCount - 1 - (from % 7)])]
      .filter((to) => to > from && to < serviceCount && from < serviceCount - 7)
      .map((to): LinkReport => ({
        from: name(from),
        to: name(to),
        port: 8000 + to,
        protocol: "tcp",
        intercepted: true,
      })),
  ).flat();
  const services = Array.from({ length: serviceCount }, (_, index) => name(index));
  const targets = [...services, ...links.map(linkName)];
  const trials = Array.from({ length: trialCount }, (_, index) => {
    const [target, round] = [targets[index % targets.length]!, Math.floor(index / targets.length)];
    const fault = services.includes(target) ? ["kill", "pause", "restart"][round % 3]! : `link-fault-${round % 18}`;
    const outcome: TrialOutcome =
      index % 997 === 60 ? "finding" : index % 401 === 7 ? "weakness" : index % 13 ? "passed" : "not_exercised";
    const fingerprints = outcome === "finding" ? ["3f9c1a7e"] : outcome === "weakness" ? ["77aa01bc"] : [];
    return { ...trial(target, fault, outcome, fingerprints), id: `core / ${target} / ${fault} / ${round}` };
  });
  return failed({ links, trial_reports: trials, trials: { planned: trialCount, run: trialCount, not_exercised: 0 } });
}
