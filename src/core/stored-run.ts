import { z } from "zod";
import { DIMENSIONS, findingSchema, unconfirmedSchema, weaknessSchema } from "./finding.ts";
import { count, fingerprint, flag, number, text, texts } from "./result-values.ts";
import { TIERS } from "./trial.ts";

export const plannedTrialSchema = z.object({
  id: text,
  tier: z.enum([...TIERS, "regression", "scenario"]),
  /** Empty for a trial with no single target, such as a walk. */
  target: text,
  fault: text,
});
export type PlannedTrial = z.infer<typeof plannedTrialSchema>;

/** What came of one trial, whatever came of the others. */
export const storedTrialSchema = z.object({
  id: text,
  duration_s: number,
  /** The targets on which a fault took effect and met traffic. */
  targets: texts,
  /** Of a scenario, which is its own target: the services and links that its faults hit. */
  reached: texts.optional(),
  /** The dimensions whose checkers held. */
  tested: z.array(z.enum(DIMENSIONS)),
  /** The kinds of weakness that were seen at least once. Those that were seen again are under `weaknesses` too. */
  symptoms: texts,
  faults_injected: count,
  writes_read_back: count,
  checks_run: count,
  weaknesses: z.array(weaknessSchema.omit({ targets: true, scored: true })),
  /** The trial's failure, before it is grouped with others. Its targets are those of the faults injected by then. */
  candidate: findingSchema
    .pick({ fingerprint: true, kind: true, title: true, targets: true, first_seen_s: true })
    .extend({ is_cut_short: flag, is_excused: flag })
    .nullable(),
});
export type StoredTrial = z.infer<typeof storedTrialSchema>;
export type StoredCandidate = NonNullable<StoredTrial["candidate"]>;

/** All that findings and the score are worked out from, as plain JSON. A shard stores its own, so that it can be merged. */
export const storedRunSchema = z.object({
  plan: z.array(plannedTrialSchema),
  results: z.array(storedTrialSchema),
  /** What confirmation made of the candidates with the fingerprint `seen_as`. Shrinking may have given it another. */
  confirmations: z.array(z.object({ seen_as: fingerprint, failure: z.union([findingSchema, unconfirmedSchema]) })),
  services: texts,
  /** What a pass must account for. `idle` are the services that the watch saw no traffic at, but for excluded ones. */
  demands: z.object({ has_success: flag, has_writes: flag, idle: texts, stores: texts }),
  accept: z.array(z.object({ fingerprint: text, reason: text })),
});
export type StoredRun = z.infer<typeof storedRunSchema>;
export type StoredConfirmation = StoredRun["confirmations"][number];
export type Demands = StoredRun["demands"];
