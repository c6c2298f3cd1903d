import type { ScenarioReport } from "../../src/core/scenario-report.ts";

export function scenarioReport(changes: Partial<ScenarioReport> = {}): ScenarioReport {
  const { name = "slow database" } = changes;
  return {
    name,
    description: null,
    tags: [],
    requirements: [],
    trial: `scenario / ${name}`,
    outcome: "passed",
    reason: "Everything held.",
    fingerprints: [],
    started_at: "2027-01-02T04:00:30.000Z",
    duration_s: 30,
    observed: {
      outcome: "recovered",
      degradation: "minor",
      recovery_s: 2,
      residual_degradation: 0,
      data_integrity: "intact",
    },
    estimate: null,
    probes: [],
    expectations: [{ claim: '"read order" succeeds within 8s', phase: "slow", sent: 20, broken: 0, slowest_s: 0.6 }],
    activities: [],
    load: null,
    timeline: {
      duration_s: 30,
      stretches: [],
      faults: [{ fault: "latency on api -> db:5432", target: "api -> db:5432", from_s: 10, to_s: 25, hit: true }],
      recovered_at_s: 27,
      series: [],
    },
    trace: { path: "traces/compose-42-0123456789ab.json", sha256: "c".repeat(64) },
    ...changes,
  };
}
