// Made-up histories of one trial, on the shop of the plan's tests.
import type { Checker } from "../../src/checkers/checker.ts";
import type { FailureKind } from "../../src/core/failure.ts";
import type { EventBody, History, HistoryEvent, MarkName, Operation, Purpose } from "../../src/core/history.ts";
import type { Profile } from "../../src/core/profile.ts";
import type { FaultStep } from "../../src/core/step.ts";
import type { Hit, LinkUse } from "../../src/core/trace.ts";
import { onLink, onService } from "../../src/plan/steps.ts";
import { DB, PROFILE } from "../plan/shop.ts";

/** An event names an earlier one by its `label`, in any of these keys. */
const REFERENCES = ["before", "retries", "injected"];
const ROLES: Record<string, Operation["role"]> = { create: "write", read: "read-of-write", balance: "check" };

type Details = Partial<Omit<Operation, "before" | "retries">> & { label?: string; before?: string; retries?: string };
type Draft = { type: EventBody["type"] } & Record<string, unknown>;
/** An event, or so many seconds that pass. */
export type Part = number | Draft | Part[];
type Changes = Partial<Omit<History, "profile" | "events">> & { profile?: Partial<Profile> };

/** The trial is that of the first scenario, if there is one. */
export function historyOf(parts: Part[], { profile, ...changes }: Changes = {}): History {
  const events: HistoryEvent[] = [];
  const ids = new Map<unknown, number>();
  let nowS = 0;
  const add = (part: Part): void => {
    if (typeof part === "number") return void (nowS += part);
    if (Array.isArray(part)) return part.forEach(add);
    const { label, ...event } = part;
    for (const key of REFERENCES.filter((key) => key in event)) {
      if (!ids.has(event[key])) throw new Error(`No earlier event has the label in this ${key}.`);
      event[key] = ids.get(event[key]);
    }
    if (label) ids.set(label, events.length);
    events.push({ id: events.length, at_s: nowS, ...event } as HistoryEvent);
  };
  add([{ type: "trial-started", trial: "made up", scenario: changes.scenarios?.[0]?.name, started_at: "" }, parts]);
  return { profile: { ...PROFILE, ...profile }, request_timeout: 5, accepted: [], scenarios: [], ...changes, events };
}

/** The checker's status, or its violations if it has any. */
export function verdictOf(checker: Checker, parts: Part[], changes?: Changes) {
  const verdict = checker.check(historyOf(parts, changes));
  return verdict.status === "violated" ? verdict.violations : verdict.status;
}

export function sent(request: string, purpose: Purpose, ...details: Details[]): Draft {
  const usual = { user: 0, role: ROLES[request] ?? "read", elapsed_s: 0.01, inputs: {}, captures: {} };
  return Object.assign({ type: "operation", request, purpose, ...usual, outcome: "ok", status: 200 }, ...details);
}

/** An answer that missed an expectation. */
export function answered(status: number, kind: FailureKind = "unexpected_status"): Details {
  const mismatch = { kind, message: `it was answered ${status}`, evidence: [] };
  return { outcome: status >= 500 ? "unknown" : "failed", status, mismatch };
}

export const WRONG = answered(200, "unexpected_json");
export const NO_ANSWER: Details = {
  outcome: "unknown",
  status: undefined,
  mismatch: { kind: "request_error", message: "it got no answer", evidence: [] },
};
export const HUNG: Details = { ...NO_ANSWER, hung: true, elapsed_s: 5 };

export const kill = (service: string): FaultStep => onService("kill", service);
export const RESET = onLink(DB, { type: "connection-reset" });
export const SILENCE = onLink(DB, { type: "blackhole" });
export const NOTHING: Hit = { connections: 0, bytes: 0 };

/** The fault, what happens while it is in place, and its heal. */
export function under(fault: FaultStep, parts: Part[] = [], hit?: Hit): Part {
  const label = Symbol();
  return [
    { type: "fault-injected", fault, label },
    { type: "fault-started", injected: label },
    parts,
    { type: "fault-healed", injected: label },
    { type: "fault-hit", injected: label, hit },
  ];
}

export const attempt = (...parts: Part[]): Part => [{ type: "attempt" }, parts];
export const gaveUp = (since_s = 0, hints: string[] = []): Part => ({ type: "gave-up", since_s, hints });
export const exit = (service: string, exit_code = 1): Part => ({ type: "exit", service, exit_code });
export const mark = (name: MarkName): Part => ({ type: "mark", name });

export function connections(open_before: number, open: number): LinkUse {
  return { connections: 1, bytes: 10, exchanges: 1, open_before, open };
}

export const ended = (links: Record<string, LinkUse> = { [DB]: connections(2, 2) }): Part => ({
  type: "trial-ended",
  links,
});

/** A sample of a scenario's probe every 100 ms. `answer` gives the latency of the one sent at that time, or null for an error. */
export function sampled(
  probe: { request: string; call: number },
  marks: Partial<Record<MarkName, number>>,
  endMs: number,
  answer: (atMs: number) => number | null,
): Part {
  const samples = Array.from({ length: endMs / 100 }, (_, index) => {
    const latencyMs = answer(100 * index);
    const details = latencyMs === null ? answered(503) : { elapsed_s: latencyMs / 1000 };
    return { ...sent(probe.request, "probe", probe, details), at_s: index / 10 };
  });
  const marked = Object.entries(marks).map(([name, atMs]) => ({ type: "mark" as const, name, at_s: atMs / 1000 }));
  return [[...marked, ...samples].toSorted((a, b) => a.at_s - b.at_s), endMs / 1000];
}
