import type { ServiceLog } from "./errors.ts";
import type { Failure } from "./failure.ts";
import type { ReplayCounts } from "./trace.ts";

export type ReplayAttempt = {
  outcome: "reproduced" | "different" | "clean" | "could_not_run";
  signature: string | null;
  failure: Failure | null;
  logs: ServiceLog[];
};

/** What `replay --json` prints. */
export type ReplayResult = {
  runner: "compose";
  status: "reproduced" | "different" | "not_reproduced" | "error";
  exit_code: 0 | 1 | 3;
  trace_file: string;
  actions: number;
  failure_signature: string | null;
  /** How the trace itself failed. */
  failure: Pick<Failure, "message" | "action_index"> | null;
  replay: ReplayCounts;
  attempts: ReplayAttempt[];
};
