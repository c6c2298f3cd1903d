import { z } from "zod";
import type { Basis } from "../../model/basis.ts";
import { EXCUSES, FAILURE_KINDS } from "../../model/failure.ts";
import type { History } from "../../model/history.ts";
import { DIMENSIONS, FAIL_ON, type Result, TRIAL_OUTCOMES, WEAKNESS_KINDS } from "../../model/result.ts";
import { MOST_SHARDS } from "../../model/shard.ts";
import { TIERS } from "../../model/trial.ts";
import { count, fingerprint, instant, logPath, score, sha256, texts, tracePath } from "./values.ts";
import { scenarioReportSchema } from "./scenario-report-schema.ts";

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const dimension = z.enum(DIMENSIONS);
const logs = z.array(z.object({ service: text, lines: texts }));
const commit = z.object({ sha: z.string().regex(/^[0-9a-f]{7,64}$/, "expected a commit's hash."), dirty: flag });

const failure = z.object({
  fingerprint,
  signature: sha256,
  kind: z.enum(FAILURE_KINDS),
  dimension,
  title: text,
  target: text,
  targets: texts,
  cause: text,
  evidence: texts,
  logs,
  first_seen_s: number,
  // A run that is stopped may not get to write it.
  trace: z.union([tracePath, z.literal("")]),
  replay: z.object({ attempted: count, reproduced: count }),
  replay_command: text,
});
const finding = failure.extend({ advice: text });
const unconfirmed = failure.extend({
  why: z.enum(["not_reproduced", "needs_no_fault", "no_time", ...EXCUSES]),
  explanation: text,
});

const weaknessKind = z.enum(WEAKNESS_KINDS);
const weakness = z.object({
  fingerprint,
  kind: weaknessKind,
  dimension,
  title: text,
  advice: text,
  target: text,
  evidence: texts,
  first_seen_s: number,
});

const plannedTrial = z.object({
  id: text,
  tier: z.enum([...TIERS, "regression", "scenario"]),
  target: text,
  fault: text,
});
const accepted = z.object({ fingerprint: text, reason: text });

const basis = z.object({
  plan: z.array(plannedTrial),
  tallies: z.array(
    z.object({
      id: text,
      duration_s: number,
      targets: texts,
      tested: z.array(dimension),
      symptoms: z.array(weaknessKind),
      faults_injected: count,
      writes_read_back: count,
      checks_run: count,
      reached: texts.optional(),
      weaknesses: z.array(weakness.extend({ service: text })),
      sighting: failure
        .pick({ fingerprint: true, kind: true, title: true, targets: true, first_seen_s: true })
        .extend({ is_cut_short: flag, is_excused: flag })
        .nullable(),
    }),
  ),
  rulings: z.array(z.object({ sighted_as: fingerprint, failure: z.union([finding, unconfirmed]) })),
  services: texts,
  demands: z
    .object({ has_success: flag, has_writes: flag, idle: texts, stores: texts })
    .default({ has_success: true, has_writes: true, idle: [], stores: [] }),
  accept: z.array(accepted),
}) satisfies z.ZodType<Basis>;

const point = z.object({
  started_at: instant,
  commit: commit.nullable(),
  seed: number,
  score,
  is_whole: flag,
  findings: count,
});
const former = z.array(finding.pick({ fingerprint: true, title: true, target: true }));
const trend = z.object({ direction: z.enum(["improving", "stable", "degrading"]).nullable(), runs: count });
const accuracy = z.object({ estimates: count, right: count });

const history = z.object({
  base: point.nullable(),
  why_no_base: text.nullable(),
  score_change: number.nullable(),
  standings: z.record(fingerprint, z.enum(["new", "known", "unreached"])),
  fixed: former,
  not_retested: former,
  runs: z.array(point),
  score_trend: trend,
  accuracy,
  scenarios: z.array(
    z.object({
      name: text,
      recoveries: z.array(z.object({ started_at: instant, recovery_s: number })),
      recovery_trend: trend,
      accuracy,
      recovery_error_s: number.nullable(),
    }),
  ),
  notes: texts,
}) satisfies z.ZodType<History>;

/** `result.json`. A field with a default is one that earlier results lack. */
export const resultSchema = z.object({
  schema_version: z.literal(1),
  status: z.enum(["passed", "failed", "inconclusive"]),
  reason: text,
  exit_code: z.literal([0, 1, 2, 3]),
  fail_on: z.enum(FAIL_ON),
  min_score: score,
  seed: number,
  commit: commit.nullable().default(null),
  shard: z
    .object({ index: z.int().min(1), count: z.int().max(MOST_SHARDS) })
    .refine((shard) => shard.index <= shard.count, "the index is past the count.")
    .nullable()
    .default(null),
  started_at: instant,
  duration_s: number,
  plan_sha256: sha256.nullable(),
  links: z.array(
    z.object({ from: text, to: text, port: count, protocol: z.enum(["tcp", "udp"]).default("tcp"), intercepted: flag }),
  ),
  score,
  score_ratio: z.number().min(0).max(1).nullable().default(null),
  dimensions: z.record(
    dimension,
    z.object({ score: z.number().min(0).max(1).nullable(), held: count, exercised: count, findings: count }),
  ),
  reach: z.object({
    services: count,
    services_reached: count,
    writes_read_back: count,
    checks_run: count,
    has_success: flag.default(true),
    unreached: texts.default([]),
    unverified_stores: texts.default([]),
  }),
  faults_injected: count,
  trials: z.object({ planned: count, run: count, not_exercised: count }),
  trial_reports: z.array(
    plannedTrial.extend({ outcome: z.enum(TRIAL_OUTCOMES), duration_s: number, fingerprints: z.array(fingerprint) }),
  ),
  findings: z.array(finding),
  weaknesses: z.array(weakness.extend({ targets: texts, scored: flag })),
  unconfirmed: z.array(unconfirmed),
  accepted: z.array(accepted.extend({ title: text.nullable() })),
  scenarios: z.array(scenarioReportSchema).default([]),
  only_scenarios: texts.optional(),
  partial: z.object({ needs_s: number }).nullable(),
  error: z
    .object({
      kind: z.enum([...FAILURE_KINDS, "cancelled", "internal", "shards"]),
      message: text,
      evidence: texts,
      logs,
    })
    .nullable(),
  outside_hosts: z
    .array(z.object({ host: text, outcome: z.enum(["reached", "refused"]), connections: count }))
    .default([]),
  refused_hosts: texts,
  notes: texts,
  compose_files: texts.nullable().default(null),
  service_lines: z.array(z.object({ service: z.string(), file: z.string(), line: z.number() })).default([]),
  traces: z.array(tracePath),
  log_files: z.array(logPath),
  basis: basis.nullable().default(null),
  history: history.nullable().default(null),
}) satisfies z.ZodType<Result>;
