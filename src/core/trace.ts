import type { History } from "./history.ts";
import type { Config, Json } from "./config.ts";
import type { Failure } from "./failure.ts";
import type { Measurements } from "./scenario-report.ts";
import type { Step } from "./step.ts";

export type Hit = { connections: number; bytes: number };

export function isHit({ connections, bytes }: Hit): boolean {
  return connections + bytes > 0;
}

/** What passed on a link over some stretch of time, and how many connections were open before and after. */
export type LinkUse = { connections: number; bytes: number; exchanges: number; open_before: number; open: number };

/** An exit that we did not ask for. `restarted_by_us` is the work of `restart_crashed`. */
export type Crash = { service: string; exit_code: number; restarted_by_us?: true };

export type ExpectationResult = { property: string; passed: boolean };

/** `wrong` is an answer that missed an expectation, and `error` is such an answer with a 5xx. */
export const SAMPLE_OUTCOMES = ["ok", "wrong", "error", "no_answer"] as const;

/** One request that was sent. `at_s` is when, in seconds from the start of the trace, and `ms` is how long it took. */
export type Sample = {
  request: string;
  at_s: number;
  ms: number;
  outcome: (typeof SAMPLE_OUTCOMES)[number];
  status?: number;
};

/** What came of an action. It holds hashes of bodies, never bodies. */
export type StepResult = {
  /** Why it was left out. */
  skipped?: string;
  error?: string;
  failure_kind?: string;
  attempts?: number;
  elapsed_seconds?: number;

  /** Of a request: the HTTP status or the exit code. */
  status?: number;
  headers?: Record<string, string>;
  body_sha256?: string;
  original_body_sha256?: string;
  response_fault?: string;
  request_error?: string;
  expected_fault_window?: boolean;
  property_results?: ExpectationResult[];
  captured_state?: Record<string, Json>;
  /** Some attempt got no answer within the request's time-out. */
  hung?: boolean;
  /** The last attempt got no answer, or a 5xx. */
  unavailable?: boolean;
  called?: string[];
  /** Where a stack that was left running is. */
  left_running?: string;

  /** Of a fault: whether it took effect, and on a link, the traffic that it hit. */
  injected?: boolean;
  hit?: Hit;
  /** Seconds from the start of the trace. It has no end if the trace ended first. */
  in_place?: { from_s: number; until_s?: number };

  /** What was sent during the action, retries included, and how many more were thinned out. */
  samples?: Sample[];
  samples_dropped?: number;

  /** Of an observed request or a wait, the traffic during it. Of `recover`, the traffic of the whole trial. */
  links?: Record<string, LinkUse>;
  crashes?: Crash[];
  writes_read_back?: number;
  checks_run?: number;
  /** Of a scenario, which has the results of `recover` too. */
  scenario?: Measurements;
  /** Seconds from the start of the trace to the first of the failed attempts. */
  failing_since?: number;
};

/** An action that ran. A request's `params` gain what was sent, with values filled in and secrets left out. */
export type StepRecord = Step & { index: number; timestamp_offset: number; result: StepResult };

export type ReplayCounts = {
  attempted: number;
  reproduced: number;
  expected_signature: string | null;
  /** Null for an attempt with no failure. */
  observed_signatures: (string | null)[];
};

/** Every action on one stack, and its result. */
export type Trace = {
  runner: "compose";
  schema_version: 2;
  seed: number;
  /** Relative to the folder where the run was started; null if it had no config file. */
  config_file: string | null;
  /** The effective config. */
  compose: Config;
  /** What the checkers judge. Its scenarios are those of `compose`. */
  history: Omit<History, "scenarios">;
  actions: StepRecord[];
  final_state: Record<string, Json>;
  failure: Failure | null;
  failure_signature: string | null;
  duration: number;
  replay: ReplayCounts | null;
};

/** The part of a record that a timeline needs. */
export type DrawnRecord = Step & {
  timestamp_offset: number;
  result: Pick<StepResult, "injected" | "in_place" | "samples" | "samples_dropped">;
};

/** The part of a trace that a timeline needs. Only a finding's own trace has a `replay`. */
export type DrawnTrace = {
  actions: DrawnRecord[];
  failure: (Pick<Failure, "message" | "action_index"> & { kind: string; data?: string }) | null;
  duration: number;
  replay: object | null;
};
