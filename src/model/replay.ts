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
  status: "reproduced" | "not_reproduced" | "error";
  exit_code: 0 | 1 | 3;
  trace_file: string;
  actions: number;
  failure_signature: string | null;
  replay: ReplayCounts;
  attempts: ReplayAttempt[];
};
