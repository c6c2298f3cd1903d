import type { LoadReport } from "./load.ts";
import type { BandRule, Degradation, Estimate, ObservedOutcome, Requirement } from "./scenario.ts";

/**
 * `failed` is a finding. `aborted`: the stack was not in its steady state, so the method never ran.
 * `not_exercised`: a fault of the method hit nothing. Only `passed` is a pass.
 */
export type ScenarioOutcome =
  "passed" | "failed" | "accepted" | "unconfirmed" | "not_exercised" | "aborted" | "not_run";

/** Of the samples in one stretch of time. Latencies are of those that succeeded, and null if none did. */
export type Figures = {
  samples: number;
  errors: number;
  mean_ms: number | null;
  p50_ms: number | null;
  p95_ms: number | null;
  max_ms: number | null;
};

export type ProbeReport = {
  name: string;
  kind: "http" | "tcp" | "command";
  baseline: Figures & {
    method: BandRule["method"];
    /** With the least deviation added. Null if the baseline cannot be used, and `problem` then says why. Only errors count after that. */
    band: { lower_ms: number; upper_ms: number } | null;
    problem: string | null;
  };
  /** `breaches` are errors and samples beyond the band; `deviated` if more than chance allows, and null if no test could tell. */
  during: Figures & { breaches: number; deviated: boolean | null };
  /** Null if the scenario ended before the heal. */
  post: (Figures & { recovery_s: number | null; residual_degradation: number | null }) | null;
};

export type ExpectationReport = {
  /** In words: `"read order" succeeds within 8s`. */
  claim: string;
  phase: string;
  sent: number;
  broken: number;
  slowest_s: number;
};

export type ActivityReport = {
  name: string;
  part: "setup" | "hypothesis-before" | "hypothesis-after" | "method" | "integrity" | "rollback" | "control";
  passed: boolean;
  duration_s: number;
  /** Why it did not pass. */
  error: string | null;
};

/** What happened, in the terms of an estimate. */
export type Observed = {
  outcome: ObservedOutcome;
  degradation: Degradation;
  /** From the last heal until the slowest probe was back in its band for good. Null if one never was, or there is no probe. */
  recovery_s: number | null;
  /** How much slower the worst probe's median is after recovery than in the baseline: 0.25 is a quarter. */
  residual_degradation: number | null;
  /** `untested` if no write was read back and no check ran. */
  data_integrity: "intact" | "broken" | "untested";
};

export type EstimateReport = {
  expected: Estimate;
  /** One for each thing that was estimated and could be measured. */
  parts: {
    what: "outcome" | "recovery" | "degradation" | "data_loss";
    expected: string;
    observed: string;
    met: boolean;
  }[];
  /** The share of parts that were met, or null with none. */
  accuracy: number | null;
  /** Observed less expected. */
  recovery_delta_s: number | null;
};

/** Times are seconds from the start of the scenario. */
export type Timeline = {
  duration_s: number;
  stretches: { name: "warmup" | "baseline" | "during" | "post"; from_s: number; to_s: number }[];
  /** `fault` is in words: `latency on api -> db:5432`. */
  faults: { fault: string; target: string; from_s: number; to_s: number; hit: boolean }[];
  recovered_at_s: number | null;
  /** At most `MOST_TIMELINE_POINTS` a probe. Each point stands for `samples` neighbours, and `ms` is the slowest that succeeded. */
  series: { probe: string; points: { at_s: number; ms: number | null; samples: number; errors: number }[] }[];
};

export const MOST_TIMELINE_POINTS = 240;

/** What came of one scenario. Secrets are masked in it, but its text is otherwise the user's or the app's. */
export type ScenarioReport = {
  name: string;
  description: string | null;
  tags: string[];
  requirements: Requirement[];
  /** The id of its entry in `trial_reports`. */
  trial: string;
  outcome: ScenarioOutcome;
  /** One sentence that says why the outcome is what it is. */
  reason: string;
  /** Of its entries in `findings`, `weaknesses`, `unconfirmed` and `accepted`. */
  fingerprints: string[];
  /** Null, like `observed`, `timeline` and `trace`, if it did not get so far. */
  started_at: string | null;
  duration_s: number;
  observed: Observed | null;
  estimate: EstimateReport | null;
  probes: ProbeReport[];
  expectations: ExpectationReport[];
  activities: ActivityReport[];
  load: LoadReport | null;
  timeline: Timeline | null;
  /** `path` is relative to `result.json`, and `sha256` is of that file's bytes. */
  trace: { path: string; sha256: string } | null;
};

/** What one run of a scenario measured, as its trace holds it. */
export type Measurements = Pick<ScenarioReport, "observed" | "probes" | "expectations" | "activities" | "load"> & {
  started_at: string;
  timeline: Timeline;
  /** Optional probes that could not be relied on with no fault. */
  left_out: string[];
};
