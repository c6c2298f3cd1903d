import type { Basis } from "./basis.ts";
import type { ServiceLog } from "./errors.ts";
import type { Excuse, FailureKind } from "./failure.ts";
import type { Commit, History } from "./history.ts";
import type { Shard } from "./shard.ts";
import type { LinkEnds } from "./target.ts";
import type { ScenarioReport } from "./scenario-report.ts";
import type { Tier } from "./trial.ts";

export const DIMENSIONS = ["recovers", "keeps_data", "contains", "fails_fast", "stays_calm"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const FAIL_ON = ["finding", "new-finding", "score", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

export type Status = "passed" | "failed" | "inconclusive";

/** `score` is 0 to 1, or null if no trial gave evidence. `held` and `exercised` count targets. */
export type DimensionScore = { score: number | null; held: number; exercised: number; findings: number };

export type LinkReport = LinkEnds & { intercepted: boolean };

/** A failure after the heal that replay confirmed. */
export type Finding = {
  fingerprint: string;
  signature: string;
  kind: FailureKind;
  dimension: Dimension;
  /** One plain sentence: what happens, after which fault. */
  title: string;
  /** The service (`db`) or link (`api -> db:5432`) of the trace's first fault. */
  target: string;
  /** Every target on which a trial showed this bug. */
  targets: string[];
  /** The faults in its trace, in words. */
  cause: string;
  /** What was seen, a line each. It may quote the app. */
  evidence: string[];
  /** The likely cause and fix for bugs of this pattern. */
  advice: string;
  logs: ServiceLog[];
  first_seen_s: number;
  /** Relative to `result.json`. */
  trace: string;
  replay: { attempted: number; reproduced: number };
  /** Replays the trace, from the folder where the run was started. */
  replay_command: string;
};

/** A failure that is no evidence either way. */
export type Unconfirmed = Omit<Finding, "advice"> & {
  why: "not_reproduced" | "needs_no_fault" | "no_time" | Excuse;
  /** `why` as a sentence, with what to do. */
  explanation: string;
};

export const WEAKNESS_KINDS = ["hang", "crash", "collateral", "retry_storm", "connection_leak"] as const;
export type WeaknessKind = (typeof WEAKNESS_KINDS)[number];

/** Bad behaviour while a fault was in place, seen twice. */
export type Weakness = Pick<
  Finding,
  "fingerprint" | "dimension" | "title" | "target" | "targets" | "evidence" | "advice" | "first_seen_s"
> & {
  kind: WeaknessKind;
  /** False if only trials outside `core` showed it: it is then listed, and leaves the score alone. */
  scored: boolean;
};

export type Accepted = {
  fingerprint: string;
  reason: string;
  /** Null if this run did not see it. */ title: string | null;
};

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

export type TrialReport = {
  id: string;
  tier: Tier;
  /** Empty for a trial with no single target, such as a walk. */
  target: string;
  fault: string;
  outcome: TrialOutcome;
  duration_s: number;
  /** Of the findings, weaknesses, unconfirmed failures and accepted ones that it showed. */
  fingerprints: string[];
};

/** Where a service is written. `file` is a Compose file, from the folder where the run was started. */
export type ServiceLine = { service: string; file: string; line: number };

/** A host outside the stack that a service asked for. `connections` is 0 if none was counted. */
export type OutsideHost = { host: string; outcome: "reached" | "refused"; connections: number };

/** How much of the stack the score speaks for. */
export type Reach = {
  services: number;
  services_reached: number;
  writes_read_back: number;
  checks_run: number;
  /** False if no request ever got a 2xx or 3xx answer. */
  has_success: boolean;
  /** Services that keep running, that no traffic reached, and that are not under `exclude`. */
  unreached: string[];
  /** The stack's stores, if no write was verified. */
  unverified_stores: string[];
};

/** The content of `result.json`. Secrets are masked in it, but the app's text is otherwise as the app wrote it. */
export type Result = {
  schema_version: 1;
  status: Status;
  /** One sentence that says why the status is what it is. */
  reason: string;
  exit_code: 0 | 1 | 2 | 3;
  fail_on: FailOn;
  min_score: number | null;
  seed: number;
  /** 0 to 5. */
  score: number | null;
  /** The same score, 0 to 1. */
  score_ratio: number | null;
  /** Set if time ran out before the essential trials did: about the `max_time` that they need. */
  partial: { needs_s: number } | null;
  dimensions: Record<Dimension, DimensionScore>;
  reach: Reach;
  /** Null outside a git repository. */
  commit: Commit | null;
  /** Set if this is one part of a run. It then holds its own trials only, and neither gates nor compares. */
  shard: Shard | null;
  /** Null unless `history` or `fail-on: new-finding` asked for a comparison. */
  history: History | null;
  started_at: string;
  duration_s: number;
  /** Null if the run ended before it had a plan. */
  plan_sha256: string | null;
  faults_injected: number;
  trials: { planned: number; run: number; not_exercised: number };
  /** Every planned trial, in plan order. */
  trial_reports: TrialReport[];
  /** Every scenario of the config, in its order. */
  scenarios: ScenarioReport[];
  /** Set if only these were asked for, so that the score speaks for them alone. */
  only_scenarios?: string[];
  links: LinkReport[];
  findings: Finding[];
  weaknesses: Weakness[];
  unconfirmed: Unconfirmed[];
  accepted: Accepted[];
  /** What stopped the run early, if anything did. */
  error: {
    kind: FailureKind | "cancelled" | "internal" | "shards";
    message: string;
    evidence: string[];
    logs: ServiceLog[];
  } | null;
  outside_hosts: OutsideHost[];
  /** The names of the `outside_hosts` that were refused. */
  refused_hosts: string[];
  /** What the user should know about how the stack was run. */
  notes: string[];
  /** Every trace and every log of the run, relative to `result.json`. */
  traces: string[];
  log_files: string[];
  /** The Compose files that were named in place of the config's, which a replay needs too. Null if not recorded. */
  compose_files: string[] | null;
  service_lines: ServiceLine[];
  /** What a merge needs, set only for a shard. Its plan is the whole run's. */
  basis: Basis | null;
};

/** A score has two decimals, so its fifth has three. */
export function scoreRatio(score: number | null): number | null {
  return score === null ? null : Math.round(score * 200) / 1000;
}
