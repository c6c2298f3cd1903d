import { z } from "zod";
import { storedRunSchema, plannedTrialSchema } from "./stored-run.ts";
import { FAIL_ON } from "./fail-on.ts";
import { DIMENSIONS, findingSchema, unconfirmedSchema, weaknessSchema } from "./finding.ts";
import {
  count,
  fingerprint,
  flag,
  instant,
  logPath,
  logs,
  number,
  score,
  sha256,
  text,
  texts,
  tracePath,
} from "./result-values.ts";
import { commitSchema, runHistorySchema } from "./run-history.ts";
import { scenarioReportSchema } from "./scenario-report.ts";
import { MOST_SHARDS } from "./shard.ts";

export type { FailOn } from "./fail-on.ts";
export * from "./finding.ts";

/** Gravest first. A `same_bug` trial failed like a finding that an earlier trial showed, so it need not be waited out. */
export const TRIAL_OUTCOMES = [
  "finding",
  "same_bug",
  "weakness",
  "unconfirmed",
  "accepted",
  "passed",
  "not_exercised",
  "not_run",
] as const;
export type TrialOutcome = (typeof TRIAL_OUTCOMES)[number];

const share = number.min(0).max(1).nullable();

/** The content of `result.json`. Secrets are masked in it, but the app's text is otherwise as the app wrote it. */
export const resultSchema = z.object({
  schema_version: z.literal(2),
  status: z.enum(["passed", "failed", "inconclusive"]),
  /** One sentence that says why the status is what it is. */
  reason: text,
  exit_code: z.literal([0, 1, 2, 3]),
  fail_on: z.enum(FAIL_ON),
  min_score: score,
  seed: number,
  /** The format in which the run was first written. One bug has different fingerprints in two formats. */
  fingerprint_format: z.literal([1, 2]),
  /** Null outside a git repository. */
  commit: commitSchema.nullable(),
  /** Set if this is one part of a run. It then holds its own trials only, and neither gates nor compares. */
  shard: z
    .object({ index: z.int().min(1), count: z.int().max(MOST_SHARDS) })
    .refine((shard) => shard.index <= shard.count, "the index is past the count.")
    .nullable(),
  started_at: instant,
  duration_s: number,
  /** Null if the run ended before it had a plan. */
  plan_sha256: sha256.nullable(),
  links: z.array(
    z.object({ from: text, to: text, port: count, protocol: z.enum(["tcp", "udp"]).default("tcp"), intercepted: flag }),
  ),
  /** 0 to 5. */
  score,
  /** The same score, 0 to 1. */
  score_ratio: share,
  /** `held` and `exercised` count targets. `score` is the share that held, or null if no trial gave evidence. */
  dimensions: z.record(z.enum(DIMENSIONS), z.object({ score: share, held: count, exercised: count, findings: count })),
  /** How much of the stack the score speaks for. */
  reach: z.object({
    services: count,
    services_reached: count,
    writes_read_back: count,
    checks_run: count,
    /** False if no request ever got a 2xx or 3xx answer. */
    has_success: flag.default(true),
    /** Services that keep running, that no traffic reached, and that are not under `exclude`. */
    unreached: texts.default([]),
    /** The stack's stores, if no write was verified. */
    unverified_stores: texts.default([]),
  }),
  faults_injected: count,
  trials: z.object({ planned: count, run: count, not_exercised: count }),
  /** Every planned trial, in plan order. */
  trial_reports: z.array(
    plannedTrialSchema.extend({
      outcome: z.enum(TRIAL_OUTCOMES),
      duration_s: number,
      /** Of the findings, weaknesses, unconfirmed failures and accepted ones that it showed. A failure comes first. */
      fingerprints: z.array(fingerprint),
    }),
  ),
  findings: z.array(findingSchema),
  weaknesses: z.array(weaknessSchema),
  unconfirmed: z.array(unconfirmedSchema),
  /** The config's `accept`. `title` is null for an entry that matches nothing in this run. */
  accepted: z.array(z.object({ fingerprint: text, reason: text, title: text.nullable() })),
  /** Every scenario of the config, in its order. */
  scenarios: z.array(scenarioReportSchema),
  /** Set if only these were asked for, so that the score speaks for them alone. */
  only_scenarios: texts.optional(),
  /** Set if time ran out before the essential trials did: about the `max_time` that they need. */
  partial: z.object({ needs_s: number }).nullable(),
  /** What stopped the run early, if anything did. Its kind is a failure's, `cancelled`, `internal` or `shards`. */
  error: z.object({ kind: text, message: text, evidence: texts, logs }).nullable(),
  /** The hosts outside the stack that services asked for. `connections` is 0 if none was counted. */
  outside_hosts: z.array(z.object({ host: text, outcome: z.enum(["reached", "refused"]), connections: count })),
  /** The names of the `outside_hosts` that were refused. */
  refused_hosts: texts,
  /** What the user should know about how the stack was run. */
  notes: texts,
  /** The Compose files that were named in place of the config's, which a replay needs too. Null if not recorded. */
  compose_files: texts.nullable(),
  /** Where each service is written. `file` is a Compose file, from the folder where the run was started. */
  service_lines: z.array(z.object({ service: text, file: text, line: number })),
  /** Every trace and every log of the run, relative to `result.json`. */
  traces: z.array(tracePath),
  log_files: z.array(logPath),
  /** What a merge needs, set only for a shard. Its plan is the whole run's. */
  basis: storedRunSchema.nullable(),
  /** Null unless `history` or `fail-on: new-finding` asked for a comparison. */
  history: runHistorySchema.nullable(),
});
export type Result = z.infer<typeof resultSchema>;
export type Status = Result["status"];
export type DimensionScore = Result["dimensions"]["recovers"];
export type LinkReport = Result["links"][number];
export type TrialReport = Result["trial_reports"][number];
export type Accepted = Result["accepted"][number];
export type OutsideHost = Result["outside_hosts"][number];
export type ServiceLine = Result["service_lines"][number];

/** All that is needed of an earlier run, unless it is the base. */
export const runSummarySchema = resultSchema.pick({
  started_at: true,
  commit: true,
  shard: true,
  seed: true,
  score: true,
  partial: true,
  error: true,
  findings: true,
  scenarios: true,
  only_scenarios: true,
});
export type RunSummary = z.infer<typeof runSummarySchema>;
