import type { Request } from "./config.ts";
import type { Load } from "./load.ts";

export const OBSERVED_OUTCOMES = ["unaffected", "recovered", "deviated"] as const;
export const DEGRADATIONS = ["none", "minor", "moderate", "severe"] as const;
export const CONFIDENCES = ["low", "medium", "high"] as const;
export const BASELINE_METHODS = ["mean_stddev", "percentile", "iqr", "static"] as const;
export const ROLLBACK_STRATEGIES = ["always", "on-deviation", "never", "unless-aborted"] as const;
export const HYPOTHESIS_TIMES = ["before", "during", "after"] as const;
export const CONTROL_SCOPES = [
  "experiment",
  "hypothesis",
  "baseline",
  "method",
  "phase",
  "activity",
  "post",
  "rollback",
] as const;

/** `unaffected`: no probe left its band. `recovered`: one did, and came back. `deviated`: something did not hold. */
export type ObservedOutcome = (typeof OBSERVED_OUTCOMES)[number];
export type Degradation = (typeof DEGRADATIONS)[number];
export type ControlScope = (typeof CONTROL_SCOPES)[number];

/** A rule that the user says a scenario bears on, such as DORA's `Art. 25`. */
export type Requirement = { framework: string; id: string; description?: string };

export type Estimate = {
  expected_outcome?: ObservedOutcome;
  expected_recovery_s?: number;
  expected_degradation?: Degradation;
  expected_data_loss?: boolean;
  confidence?: (typeof CONFIDENCES)[number];
  rationale?: string;
};

/** How a probe's usual latency becomes a band. */
export type BandRule = {
  method: (typeof BASELINE_METHODS)[number];
  sigma: number;
  /** 0 to 100. */
  percentile: number;
  /** Widens `percentile` and `iqr`; each has its own default. */
  multiplier?: number;
  /** The bounds of `static`, in milliseconds. */
  tolerance_lower?: number;
  tolerance_upper?: number;
  confidence: number;
  /** A sample breaches a measured band only by more than both of these. */
  min_deviation_ms?: number;
  min_deviation_ratio?: number;
};

export type Baseline = BandRule & { duration: number; warmup: number };

/** Opens a connection to a published port, named as `service:port`. */
export type TcpCall = { tcp: string; send?: string; expect?: string };

/** Something to send: a request or check of the config by its name, a request of its own, or a TCP call. */
export type Call = { name: string; timeout?: number } & ({ request: string | Request } | TcpCall);

/** A call that is sampled from the baseline until after recovery. `band` overrides the baseline's rule. */
export type Probe = Call & {
  band: Partial<BandRule>;
  /** It is left out if it cannot be relied on with no fault, where any other probe would abort the scenario. */
  optional?: boolean;
};

/** What must hold while a fault is in place. With neither time, the call must succeed within its time-out. */
export type Expectation = Call & {
  within?: number;
  fails_within?: number;
  whole_body: boolean;
  /** Each is sent with a new value, which the response must carry back. */
  echo_headers: string[];
};

/** Where a step stands among the others. One in the background starts in its turn, and the method waits for it at its end. */
export type Pacing = { background: boolean; pause_before: number; pause_after: number };

/** A call that is sent once. If it is not `judged`, its failure is recorded and changes nothing. */
export type Activity = Call & Pacing & { judged: boolean };

/** `link` is `api -> db` or `api -> db:5432`; `edge`, `edge -> api` and `edge -> api:8080` are our own client's. */
export type Strike = ({ link: string } | { service: string }) & { faults: { type: string }[] };

/** Faults that are held together. With no target it is a pause; with no duration it lasts until its expectations are judged. */
export type MethodPhase = Pacing & { name: string; targets: Strike[]; duration?: number; during: Expectation[] };

export type MethodStep = MethodPhase | Activity;

/** Calls that show the steady state. A miss before the method aborts the scenario; a later one breaks it. */
export type Hypothesis = { title?: string; when: (typeof HYPOTHESIS_TIMES)[number][]; probes: Activity[] };

/** A call that is made at boundaries. It only observes: its failure is recorded and changes nothing. */
export type ControlHook = Call & { before: ControlScope[]; after: ControlScope[] };

export type Post = {
  /** How long the probes must stay in their bands to count as recovered. */
  duration: number;
  /** The promised recovery time. Unset, they need only answer again within `recovery_timeout`. */
  recovers_within?: number;
  /** Run once the stack has recovered, beside the config's checks and the read-back of acknowledged writes. */
  integrity: Call[];
};

/** A scenario with its defaults filled in. Keys are the file's, and times are seconds. */
export type Scenario = {
  name: string;
  description?: string;
  tags: string[];
  requirements: Requirement[];
  estimate?: Estimate;
  /** Sent once before all else, in the control too. */
  setup: Activity[];
  hypothesis?: Hypothesis;
  baseline: Baseline;
  /** Between two samples of one probe. */
  interval: number;
  probes: Probe[];
  method: MethodStep[];
  /** Holds in every phase that has faults, or throughout a method that has none. */
  during: Expectation[];
  post: Post;
  rollbacks: Activity[];
  rollback_strategy: (typeof ROLLBACK_STRATEGIES)[number];
  controls: ControlHook[];
  load?: Load;
};

export function isPhase(step: MethodStep): step is MethodPhase {
  return "targets" in step;
}

export function hasFaults({ method }: Scenario): boolean {
  return method.some((step) => isPhase(step) && step.targets.length > 0);
}

/** Quoted, so that no name can be taken for a service or a link. */
export function scenarioTarget(name: string): string {
  return `scenario "${name}"`;
}

export function scenarioTrialId(name: string): string {
  return `scenario / ${name}`;
}
