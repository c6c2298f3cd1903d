import { z } from "zod";
import { count, fingerprint, flag, logs, number, sha256, text, texts, tracePath } from "./result-values.ts";

export const DIMENSIONS = ["recovers", "keeps_data", "contains", "fails_fast", "stays_calm"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** A failure after the heal that replay confirmed. */
export const findingSchema = z.object({
  fingerprint,
  signature: sha256,
  /** Any name, so that a new checker needs no new format. */
  kind: text,
  dimension: z.enum(DIMENSIONS),
  /** One plain sentence: what happens, after which fault. */
  title: text,
  /** The service to fix, and the operation that it mishandled, where that is known. */
  blame: z.object({ service: text, operation: text.nullable() }),
  /** The service (`db`) or link (`api -> db:5432`) of the trace's first fault. */
  target: text,
  /** Every target on which a trial showed this bug. */
  targets: texts,
  /** The faults in its trace, in words. */
  cause: text,
  /** What was seen, a line each. It may quote the app. */
  evidence: texts,
  /** The likely cause and fix for bugs of this pattern. */
  advice: text,
  logs,
  first_seen_s: number,
  /** Relative to `result.json`. Empty if the run was stopped before it could write it. */
  trace: z.union([tracePath, z.literal("")]),
  replay: z.object({ attempted: count, reproduced: count }),
  /** Replays the trace, from the folder where the run was started. */
  replay_command: text,
});
export type Finding = z.infer<typeof findingSchema>;

/** A failure that is no evidence either way. */
export const unconfirmedSchema = findingSchema.omit({ advice: true }).extend({
  /** Stored results hold all of these, so none may be taken away. */
  why: z.enum([
    "not_reproduced",
    "needs_no_fault",
    "no_time",
    "outside_host_refused",
    "rate_limited",
    "write_in_doubt",
    "out_of_order",
  ]),
  /** `why` as a sentence, with what to do. */
  explanation: text,
});
export type Unconfirmed = z.infer<typeof unconfirmedSchema>;

/** Bad behaviour while a fault was in place, seen twice. */
export const weaknessSchema = findingSchema
  .omit({ signature: true, cause: true, logs: true, trace: true, replay: true, replay_command: true })
  .extend({
    /** False if no essential trial showed it: it is then listed, and leaves the score alone. */
    scored: flag,
  });
export type Weakness = z.infer<typeof weaknessSchema>;
