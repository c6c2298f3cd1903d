import type { FailureKind } from "./failure.ts";
import type { LoadReport } from "./load.ts";
import type { Profile } from "./profile.ts";
import type { ActivityReport } from "./scenario-report.ts";
import type { Scenario } from "./scenario.ts";
import type { FaultStep } from "./step.ts";
import type { Crash, Hit, LinkUse } from "./trace.ts";

/** Why an operation was sent. What is sent `in-fault`, or as a `bystander`, may fail. */
export type Purpose =
  | "judged"
  | "in-fault"
  | "bystander"
  | "read-back"
  | "check"
  | "round"
  | "login"
  | "calibration"
  // A scenario's calls: once with no fault, as a step, at a fixed rate, over and over, and after recovery.
  | "calm"
  | "activity"
  | "probe"
  | "expectation"
  | "integrity";

/** All that it takes to send an operation, or to send it again in a control. */
export type Order = {
  request: string;
  purpose: Purpose;
  /** Of a scenario's call: its place in `callsOf`, the part that it plays, and its step of the method. */
  call?: number;
  part?: ActivityReport["part"];
  method_step?: number;
  /** The time that an expectation allows. */
  limit_s?: number;
  /** The operation that this one is another try at. */
  retries?: number;
  /** How long to wait, if not the request's time-out. */
  wait_s?: number;
  /** Of a read-back: the operation that made this read before, or else the write that it follows from. */
  before?: number;
  /** Its user never saw the answer, or saw it with its first byte flipped. */
  answer?: "dropped" | "corrupted";
  env?: Record<string, string>;
};

/** The first expectation that an answer missed. `message` holds no id, port, count or text of the app's. */
export type Mismatch = { kind: FailureKind; message: string; evidence: string[] };

/** One request or command. `failed` was answered wrongly; `unknown` got no answer, or a 5xx, so it may have happened. */
export type Operation = Order & {
  type: "operation";
  user: number;
  role: "setup" | "write" | "read" | "read-of-write" | "check";
  elapsed_s: number;
  /** For each value that it required, the operation that captured it. */
  inputs: Record<string, number>;
  /** Keyed hashes, like `fields`, which are those of the answer to a read of a write. */
  captures: Record<string, string>;
  fields?: Record<string, string>;
  outcome: "ok" | "failed" | "unknown";
  status?: number;
  hung?: boolean;
  mismatch?: Mismatch;
  /** The start of an answer whose fields are not what they were, masked. */
  excerpt?: string;
  /** The hash of a body that does not show where it ends. */
  open_body?: string;
  /** Of a write into a fault: the exchanges that it took on each link. */
  exchanges?: Record<string, number>;
};

export type MarkName = "start" | "warmup" | "baseline" | "baselineEnd" | "method" | "heal" | "postEnd";

export type EventBody =
  | Operation
  | { type: "trial-started"; trial: string; scenario?: string; started_at: string }
  /** `links` is the traffic of the whole trial, and is unset where we cannot see it. */
  | { type: "trial-ended"; links?: Record<string, LinkUse> }
  | { type: "fault-injected"; fault: FaultStep }
  /** These name the event that injected it. A fault on an exchange starts only when that comes. */
  | { type: "fault-started"; injected: number }
  | { type: "fault-healed"; injected: number }
  | { type: "fault-hit"; injected: number; hit?: Hit }
  | { type: "worker-held" | "worker-released"; service: string }
  /** One try at something that must come to hold, and the end of the tries if it did not. */
  | { type: "attempt" }
  | { type: "gave-up"; since_s: number; hints: string[] }
  | ({ type: "exit" } & Crash)
  /** It has exited, and nothing will start it again. */
  | { type: "down"; service: string; exit_code: number }
  | { type: "readiness"; before_setup: boolean; unready?: { victim: string; message: string; evidence: string[] } }
  /** The links that have carried anything since the heal, or in the round that follows a failure. */
  | { type: "traffic"; busy: string[] }
  | { type: "host-refused"; service: string; host: string }
  | { type: "mark"; name: MarkName }
  | { type: "load-started" }
  | { type: "load-ended"; report: LoadReport }
  /** A step could not be carried out, which says nothing of the app. */
  | ({ type: "error" } & Mismatch);

/** `id` is its place in the history. `at_s` counts from the start of the trace, and an operation is recorded when it ends. */
export type HistoryEvent = EventBody & { id: number; at_s: number };
export type EventOf<Type extends EventBody["type"]> = Extract<HistoryEvent, { type: Type }>;

/** All that happened on one stack, and all else that a verdict on it needs. */
export type History = {
  profile: Profile;
  request_timeout: number;
  /** The fingerprints under `accept`. */
  accepted: string[];
  scenarios: Scenario[];
  events: HistoryEvent[];
};

/** The last trial of a history, which is what checkers judge. Before the first trial, it is the start of the stack. */
export function trialEvents({ events }: History): HistoryEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === "trial-started"),
    ),
  );
}

export function eventsOf<Type extends EventBody["type"]>(events: HistoryEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export function lastEvent<Type extends EventBody["type"]>(
  events: HistoryEvent[],
  type: Type,
): EventOf<Type> | undefined {
  return events.findLast((event): event is EventOf<Type> => event.type === type);
}

/** The operations of the last trial that were sent for one of these purposes. */
export function operationsFor(history: History, ...purposes: Purpose[]): EventOf<"operation">[] {
  return eventsOf(trialEvents(history), "operation").filter(({ purpose }) => purposes.includes(purpose));
}

/** What stands: every earlier attempt of the trial either held, or was followed by another. */
export function lastAttempt({ events }: History): HistoryEvent[] {
  const from = events.findLastIndex(({ type }) => type === "attempt" || type === "trial-started");
  const since = events.slice(from + 1);
  const end = since.findIndex(({ type }) => type === "gave-up");
  return events[from]?.type !== "attempt" ? [] : end < 0 ? since : since.slice(0, end);
}

export function scenarioOf(history: History): Scenario | undefined {
  const name = lastEvent(history.events, "trial-started")?.scenario;
  return history.scenarios.find((scenario) => scenario.name === name);
}

/** A lost session is turned away, or sent to the login page. Some frameworks call a form with a stale token a bad one. */
export function isTurnedAway({
  mismatch,
  status = 0,
  inputs,
}: Pick<Operation, "mismatch" | "status" | "inputs">): boolean {
  const hasFormToken = Object.keys(inputs).some((name) => /csrf|xsrf|nonce|authenticity/i.test(name));
  const statuses = [301, 302, 303, 307, 401, 403, 419, ...(hasFormToken ? [400, 422] : [])];
  return mismatch?.kind === "unexpected_status" && statuses.includes(status);
}
