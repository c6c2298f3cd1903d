import { z } from "zod";
import { findingSchema } from "./finding.ts";
import { count, fingerprint, flag, instant, number, score, text, texts } from "./result-values.ts";

/** What was checked out. `dirty` means that the tree had changes that the commit does not hold. */
export const commitSchema = z.object({ sha: text.regex(/^[0-9a-f]{7,64}$/, "expected a commit's hash."), dirty: flag });
export type Commit = z.infer<typeof commitSchema>;

/** One run, as a point of a chart. */
const point = z.object({
  started_at: instant,
  commit: commitSchema.nullable(),
  seed: number,
  score,
  /** False if there is no score, or the run stopped early or was of some scenarios only. No change or trend rests on it then. */
  is_whole: flag,
  findings: count,
});
export type RunPoint = z.infer<typeof point>;

/** A finding against the base. `unreached` means that the base never ran a trial that shows it, so the bug may be old. */
const standing = z.enum(["new", "known", "unreached"]);
export type Standing = z.infer<typeof standing>;

/** A finding of the base that this run does not have. */
const former = findingSchema.pick({ fingerprint: true, title: true, target: true });
export type FormerFinding = z.infer<typeof former>;

/** `direction` is null while there are too few runs to tell change from noise. */
const trend = z.object({ direction: z.enum(["improving", "stable", "degrading"]).nullable(), runs: count });
export type Trend = z.infer<typeof trend>;

/** How many estimated things (an outcome, a recovery time and so on) could be checked, and how many of them held. */
const accuracy = z.object({ estimates: count, right: count });
export type Accuracy = z.infer<typeof accuracy>;

const scenarioHistory = z.object({
  name: text,
  /** The runs that measured a recovery, oldest first. */
  recoveries: z.array(z.object({ started_at: instant, recovery_s: number })),
  recovery_trend: trend,
  accuracy,
  /** The median of the measured recovery time less the estimated one. Null if no run had both. */
  recovery_error_s: number.nullable(),
});
export type ScenarioHistory = z.infer<typeof scenarioHistory>;

/** This run among the earlier ones. */
export const runHistorySchema = z.object({
  /** The newest earlier run that tested something. */
  base: point.nullable(),
  /** A sentence, set when there is no base. Every finding is then new. */
  why_no_base: text.nullable(),
  /** This score less the base's. Null unless both are whole. */
  score_change: number.nullable(),
  /** By fingerprint, for each finding of this run. */
  standings: z.record(fingerprint, standing),
  /** The trials that passed on the base and fail here, each with the finding that it shows. */
  newly_failing: z.array(z.object({ trial: text, fingerprint })),
  /** The trials that showed them ran and passed here. */
  fixed: z.array(former),
  /** The trials that showed them did not all run and pass here, so they may still be there. */
  not_retested: z.array(former),
  /** Oldest first. This run is the last. */
  runs: z.array(point),
  score_trend: trend,
  /** Over all scenarios and runs. */
  accuracy,
  scenarios: z.array(scenarioHistory),
  /** Earlier results that were skipped, and why. */
  notes: texts,
});
export type RunHistory = z.infer<typeof runHistorySchema>;

/** With nothing to compare with, a finding is new. */
export function standingOf(history: RunHistory | null, finding: { fingerprint: string }): Standing {
  return history?.standings[finding.fingerprint] ?? "new";
}

/** The ids of the trials that show the finding, and passed on the base. */
export function newlyFailing(history: RunHistory | null, finding: { fingerprint: string }): string[] {
  return (history?.newly_failing ?? []).flatMap((one) => (one.fingerprint === finding.fingerprint ? one.trial : []));
}

/** What `fail-on: new-finding` counts. A second bug can have a known one's fingerprint, and only its trial gives it away. */
export function countsAsNew(history: RunHistory | null, finding: { fingerprint: string }): boolean {
  return standingOf(history, finding) === "new" || newlyFailing(history, finding).length > 0;
}
