import type { Result } from "./result.ts";

/** What was checked out. `dirty` means that the tree had changes that the commit does not hold. */
export type Commit = { sha: string; dirty: boolean };

/** All that is needed of an earlier run, unless it is the base. */
export type RunSummary = Pick<
  Result,
  | "started_at"
  | "commit"
  | "shard"
  | "seed"
  | "score"
  | "partial"
  | "error"
  | "findings"
  | "scenarios"
  | "only_scenarios"
>;

/** One run, as a point of a chart. */
export type RunPoint = {
  started_at: string;
  commit: Commit | null;
  seed: number;
  score: number | null;
  /** False if the score is partial, or the run stopped early or was of some scenarios only. No change or trend rests on such a score. */
  is_whole: boolean;
  findings: number;
};

/**
 * A finding against the base. `unreached` means that the base never ran a trial that shows it, so the bug may be old:
 * `fail-on: new-finding` counts only `new`.
 */
export type Standing = "new" | "known" | "unreached";

/** A finding of the base that this run does not have. */
export type FormerFinding = { fingerprint: string; title: string; target: string };

export type Trend = {
  /** Null while there are too few runs to tell change from noise. */
  direction: "improving" | "stable" | "degrading" | null;
  runs: number;
};

/** How many estimated things (an outcome, a recovery time and so on) could be checked, and how many of them held. */
export type Accuracy = { estimates: number; right: number };

export type ScenarioHistory = {
  name: string;
  /** The runs that measured a recovery, oldest first. */
  recoveries: { started_at: string; recovery_s: number }[];
  recovery_trend: Trend;
  accuracy: Accuracy;
  /** The median of the measured recovery time less the estimated one. Null if no run had both. */
  recovery_error_s: number | null;
};

/** This run among the earlier ones. */
export type History = {
  /** The newest earlier run that tested something. */
  base: RunPoint | null;
  /** A sentence, set when there is no base. Every finding is then new. */
  why_no_base: string | null;
  /** This score less the base's. Null unless both are whole. */
  score_change: number | null;
  /** By fingerprint, for each finding of this run. */
  standings: Record<string, Standing>;
  /** The trials that showed them ran and passed here. */
  fixed: FormerFinding[];
  /** The trials that showed them did not all run and pass here, so they may still be there. */
  not_retested: FormerFinding[];
  /** Oldest first. This run is the last. */
  runs: RunPoint[];
  score_trend: Trend;
  /** Over all scenarios and runs. */
  accuracy: Accuracy;
  scenarios: ScenarioHistory[];
  /** Earlier results that were skipped, and why. */
  notes: string[];
};

/** With nothing to compare with, a finding is new. */
export function standingOf(history: History | null, { fingerprint }: { fingerprint: string }): Standing {
  return history?.standings[fingerprint] ?? "new";
}
