import { z } from "zod";
import { loadReportSchema } from "./load.ts";
import { count, fingerprint, flag, instant, number, sha256, text, texts, tracePath } from "./result-values.ts";
import { BASELINE_METHODS, CONFIDENCES, DEGRADATIONS, OBSERVED_OUTCOMES } from "./scenario.ts";

const measured = number.nullable();

/** Of the samples in one stretch of time. Latencies are of those that succeeded, and null if none did. */
const figures = z.object({
  samples: count,
  errors: count,
  mean_ms: measured,
  p50_ms: measured,
  p95_ms: measured,
  max_ms: measured,
});
export type Figures = z.infer<typeof figures>;

const probe = z.object({
  name: text,
  kind: z.enum(["http", "tcp", "command"]),
  baseline: figures.extend({
    method: z.enum(BASELINE_METHODS),
    /** With the least deviation added. Null if the baseline cannot be used, and `problem` then says why. Only errors count after that. */
    band: z.object({ lower_ms: number, upper_ms: number }).nullable(),
    problem: text.nullable(),
  }),
  /** `breaches` are errors and samples beyond the band; `deviated` if more than chance allows, and null if no test could tell. */
  during: figures.extend({ breaches: count, deviated: flag.nullable() }),
  /** Null if the scenario ended before the heal. */
  post: figures.extend({ recovery_s: measured, residual_degradation: measured }).nullable(),
});
export type ProbeReport = z.infer<typeof probe>;

/** `claim` is in words: `"read order" succeeds within 8s`. */
const expectation = z.object({ claim: text, phase: text, sent: count, broken: count, slowest_s: number });
export type ExpectationReport = z.infer<typeof expectation>;

const activity = z.object({
  name: text,
  part: z.enum(["setup", "hypothesis-before", "hypothesis-after", "method", "integrity", "rollback", "control"]),
  passed: flag,
  duration_s: number,
  /** Why it did not pass. */
  error: text.nullable(),
});
export type ActivityReport = z.infer<typeof activity>;

/** What happened, in the terms of an estimate. */
const observed = z.object({
  outcome: z.enum(OBSERVED_OUTCOMES),
  degradation: z.enum(DEGRADATIONS),
  /** From the last heal until the slowest probe was back in its band for good. Null if one never was, or there is no probe. */
  recovery_s: measured,
  /** How much slower the worst probe's median is after recovery than in the baseline: 0.25 is a quarter. */
  residual_degradation: measured,
  /** `untested` if no write was read back and no check ran. */
  data_integrity: z.enum(["intact", "broken", "untested"]),
});
export type Observed = z.infer<typeof observed>;

const estimate = z.object({
  expected: z.object({
    expected_outcome: z.enum(OBSERVED_OUTCOMES).optional(),
    expected_recovery_s: number.optional(),
    expected_degradation: z.enum(DEGRADATIONS).optional(),
    expected_data_loss: flag.optional(),
    confidence: z.enum(CONFIDENCES).optional(),
    rationale: text.optional(),
  }),
  /** One for each thing that was estimated and could be measured. */
  parts: z.array(
    z.object({
      what: z.enum(["outcome", "recovery", "degradation", "data_loss"]),
      expected: text,
      observed: text,
      met: flag,
    }),
  ),
  /** The share of parts that were met, or null with none. */
  accuracy: measured,
  /** Observed less expected. */
  recovery_delta_s: measured,
});
export type EstimateReport = z.infer<typeof estimate>;

export const MOST_TIMELINE_POINTS = 240;

const span = z.object({ from_s: number, to_s: number });
/** Times are seconds from the start of the scenario. */
const timeline = z.object({
  duration_s: number,
  stretches: z.array(span.extend({ name: z.enum(["warmup", "baseline", "during", "post"]) })),
  /** `fault` is in words: `latency on api -> db:5432`. */
  faults: z.array(span.extend({ fault: text, target: text, hit: flag })),
  recovered_at_s: measured,
  /** At most `MOST_TIMELINE_POINTS` a probe. Each point stands for `samples` neighbours, and `ms` is the slowest that succeeded. */
  series: z.array(
    z.object({ probe: text, points: z.array(z.object({ at_s: number, ms: measured, samples: count, errors: count })) }),
  ),
});
export type Timeline = z.infer<typeof timeline>;

/** What came of one scenario. Secrets are masked in it, but its text is otherwise the user's or the app's. */
export const scenarioReportSchema = z.object({
  name: text,
  description: text.nullable(),
  tags: texts,
  requirements: z.array(z.object({ framework: text, id: text, description: text.optional() })),
  /** The id of its entry in `trial_reports`. */
  trial: text,
  /**
   * `failed` is a finding. `aborted`: the stack was not in its steady state, so the method never ran.
   * `not_exercised`: a fault of the method hit nothing. Only `passed` is a pass.
   */
  outcome: z.enum(["passed", "failed", "accepted", "unconfirmed", "not_exercised", "aborted", "not_run"]),
  /** One sentence that says why the outcome is what it is. */
  reason: text,
  /** Of its entries in `findings`, `weaknesses`, `unconfirmed` and `accepted`. */
  fingerprints: z.array(fingerprint),
  /** Null, like `observed`, `timeline` and `trace`, if it did not get so far. */
  started_at: instant.nullable(),
  duration_s: number,
  observed: observed.nullable(),
  estimate: estimate.nullable(),
  probes: z.array(probe),
  expectations: z.array(expectation),
  activities: z.array(activity),
  load: loadReportSchema.nullable(),
  timeline: timeline.nullable(),
  /** `path` is relative to `result.json`, and `sha256` is of that file's bytes. */
  trace: z.object({ path: tracePath, sha256 }).nullable(),
});
export type ScenarioReport = z.infer<typeof scenarioReportSchema>;
export type ScenarioOutcome = ScenarioReport["outcome"];

/** What one run of a scenario measured, as its trace holds it. */
export type Measurements = Pick<ScenarioReport, "observed" | "probes" | "expectations" | "activities" | "load"> & {
  started_at: string;
  timeline: Timeline;
  /** Optional probes that could not be relied on with no fault. */
  left_out: string[];
};
