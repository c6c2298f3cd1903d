export type FailureKind =
  | "compose_command"
  | "readiness_timeout"
  | "request_error"
  | "unexpected_status"
  | "invalid_json"
  | "unexpected_json"
  | "capture_error"
  | "template_error"
  | "scenario_state"
  | "trace_format"
  | "unexpected_body"
  | "unexpected_header"
  | "unexpected_exit"
  | "unexpected_stdout"
  | "no_traffic"
  | "scenario_aborted";

/** These say that the config or trace is wrong, and nothing about the app. */
export const USAGE_KINDS: readonly string[] = ["template_error", "scenario_state", "trace_format"];

/** Something that should have held and did not. */
export type Violation = {
  checker: string;
  /** A `FailureKind`, or one of the checker's own. */
  kind: string;
  /** It is hashed into the signature, so it holds no id, port, count or text of the app's. */
  message: string;
  /** What differs from run to run, a line each. */
  evidence: string[];
  /** The crashed service, or the request or check that failed. */
  victim: string;
  /** Set when the app answered and its data was wrong. */
  data?: "lost_write" | "failed_check" | "wrong_value";
  /** The operation that shows it, and the status of its answer. */
  operation?: number;
  status?: number;
};

/** The violation that ended a trace. */
export type Failure = Violation & { action_index: number; action_name: string };

/** It is ours, Docker's or the config's, and says nothing of the app. */
export function isOurFailure({ kind }: Violation): boolean {
  return kind === "compose_command" || kind === "scenario_aborted" || USAGE_KINDS.includes(kind);
}
