export const FAILURE_KINDS = [
  "compose_command",
  "readiness_timeout",
  "request_error",
  "unexpected_status",
  "invalid_json",
  "unexpected_json",
  "capture_error",
  "template_error",
  "scenario_state",
  "trace_format",
  "unexpected_body",
  "unexpected_header",
  "unexpected_exit",
  "unexpected_stdout",
  "service_down",
  "link_idle",
  "no_traffic",
  "broken_expectation",
  "scenario_aborted",
] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

/** These say that the config or trace is wrong, and nothing about the app. */
export const USAGE_KINDS: readonly FailureKind[] = ["template_error", "scenario_state", "trace_format"];

/** Why a failure is not held against the app, however well it reproduces. */
export const EXCUSES = ["outside_host_refused", "rate_limited", "write_in_doubt"] as const;
export type Excuse = (typeof EXCUSES)[number];

/** Something that should have held and did not. */
export type Miss = {
  kind: FailureKind;
  /** It is hashed into the signature, so it holds no id, port, count or text of the app's. */
  message: string;
  /** What differs from run to run, a line each. */
  evidence: string[];
  /** The crashed service, or the request or check that failed. */
  victim: string;
  /** Set when the app answered and its data was wrong. */
  data?: "lost_write" | "failed_check" | "wrong_value";
  excuse?: Excuse;
};

/** A lost session is turned away, or sent to the login page. */
const DENIED_STATUSES = [301, 302, 303, 307, 401, 403, 419];

/** The HTTP status that was not the one expected, or 0. */
export function wrongStatusOf({ kind, message }: Miss): number {
  return kind === "unexpected_status" ? Number(/got (\d{3})$/.exec(message)?.[1] ?? 0) : 0;
}

export function isDenial(miss: Miss): boolean {
  return DENIED_STATUSES.includes(wrongStatusOf(miss));
}

/** The miss that ended a trace. */
export type Failure = Miss & { action_index: number; action_name: string };
