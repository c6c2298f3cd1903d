import { z } from "zod";
import { LOAD_PHASES, LOAD_TOOLS } from "../../model/load.ts";
import type { ScenarioReport } from "../../model/scenario-report.ts";
import { BASELINE_METHODS, CONFIDENCES, DEGRADATIONS, OBSERVED_OUTCOMES } from "../../model/scenario.ts";
import { count, fingerprint, instant, sha256, texts, tracePath } from "./values.ts";

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const measured = number.nullable();

const figures = z.object({
  samples: count,
  errors: count,
  mean_ms: measured,
  p50_ms: measured,
  p95_ms: measured,
  max_ms: measured,
});

const probe = z.object({
  name: text,
  kind: z.enum(["http", "tcp", "command"]),
  baseline: figures.extend({
    method: z.enum(BASELINE_METHODS),
    band: z.object({ lower_ms: number, upper_ms: number }).nullable(),
    problem: text.nullable(),
  }),
  during: figures.extend({ breaches: count, deviated: flag.nullable() }),
  post: figures.extend({ recovery_s: measured, residual_degradation: measured }).nullable(),
});

const activity = z.object({
  name: text,
  part: z.enum(["setup", "hypothesis-before", "hypothesis-after", "method", "integrity", "rollback", "control"]),
  passed: flag,
  duration_s: number,
  error: text.nullable(),
});

const observed = z.object({
  outcome: z.enum(OBSERVED_OUTCOMES),
  degradation: z.enum(DEGRADATIONS),
  recovery_s: measured,
  residual_degradation: measured,
  data_integrity: z.enum(["intact", "broken", "untested"]),
});

const estimate = z.object({
  expected: z.object({
    expected_outcome: z.enum(OBSERVED_OUTCOMES).optional(),
    expected_recovery_s: number.optional(),
    expected_degradation: z.enum(DEGRADATIONS).optional(),
    expected_data_loss: flag.optional(),
    confidence: z.enum(CONFIDENCES).optional(),
    rationale: text.optional(),
  }),
  parts: z.array(
    z.object({
      what: z.enum(["outcome", "recovery", "degradation", "data_loss"]),
      expected: text,
      observed: text,
      met: flag,
    }),
  ),
  accuracy: measured,
  recovery_delta_s: measured,
});

const span = z.object({ from_s: number, to_s: number });
const timeline = z.object({
  duration_s: number,
  stretches: z.array(span.extend({ name: z.enum(["warmup", "baseline", "during", "post"]) })),
  faults: z.array(span.extend({ fault: text, target: text, hit: flag })),
  recovered_at_s: measured,
  series: z.array(
    z.object({ probe: text, points: z.array(z.object({ at_s: number, ms: measured, samples: count, errors: count })) }),
  ),
});

const loadFigures = z.object({
  duration_s: number,
  requests: count,
  errors: count,
  dropped: count,
  rate: number,
  error_rate: measured,
  p50_ms: measured,
  p95_ms: measured,
  p99_ms: measured,
});
const load = z.object({
  tool: z.enum(["built-in", ...LOAD_TOOLS]),
  whole: loadFigures,
  phases: z.array(loadFigures.extend({ phase: z.enum(LOAD_PHASES) })),
  thresholds: z.array(z.object({ rule: text, met: flag, found: text.optional() })),
  problem: text.optional(),
});

export const scenarioReportSchema = z.object({
  name: text,
  description: text.nullable(),
  tags: texts,
  requirements: z.array(z.object({ framework: text, id: text, description: text.optional() })),
  trial: text,
  outcome: z.enum(["passed", "failed", "accepted", "unconfirmed", "not_exercised", "aborted", "not_run"]),
  reason: text,
  fingerprints: z.array(fingerprint),
  started_at: instant.nullable(),
  duration_s: number,
  observed: observed.nullable(),
  estimate: estimate.nullable(),
  probes: z.array(probe),
  expectations: z.array(z.object({ claim: text, phase: text, sent: count, broken: count, slowest_s: number })),
  activities: z.array(activity),
  load: load.nullable(),
  timeline: timeline.nullable(),
  trace: z.object({ path: tracePath, sha256 }).nullable(),
}) satisfies z.ZodType<ScenarioReport>;
