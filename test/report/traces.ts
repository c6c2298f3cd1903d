import type { DrawnRecord, DrawnTrace, Sample } from "../../src/core/trace.ts";
import { HEAL, onService, RECOVER, UP, WAIT_READY } from "../../src/plan/steps.ts";

export function sample(request: string, atS: number, outcome: Sample["outcome"], ms: number = 10): Sample {
  const status = { ok: 200, wrong: 404, error: 500, no_answer: undefined }[outcome];
  return { request, at_s: atS, ms, outcome, status };
}

export function sent(samples: Sample[], trial?: string): DrawnRecord {
  const [{ request, at_s }] = samples as [Sample];
  return {
    kind: "request",
    name: request,
    params: { validate: true },
    trial,
    timestamp_offset: at_s,
    result: { samples },
  };
}

/** `db` is killed from 10s to 14s. What `after` holds was sent from then until the trace ended, at 24s. */
export function killed(after: Sample[], changes: Partial<DrawnTrace> = {}, name: string = "read"): DrawnTrace {
  const trial = "core / db / kill";
  const actions: DrawnRecord[] = [
    { ...UP, timestamp_offset: 0, result: {} },
    {
      ...WAIT_READY,
      timestamp_offset: 3,
      result: { samples: [sample("health URL", 3, "no_answer"), sample("health URL", 4, "ok")] },
    },
    sent([sample(name, 4, "ok", 30)]),
    sent([sample(name, 9, "ok", 12)], trial),
    {
      ...onService("kill", "db"),
      trial,
      timestamp_offset: 10,
      result: { injected: true, in_place: { from_s: 10, until_s: 14 } },
    },
    sent([sample(name, 11, "no_answer", 2000)], trial),
    { ...HEAL, trial, timestamp_offset: 13, result: {} },
    { ...RECOVER, trial, timestamp_offset: 14, result: { samples: after } },
  ];
  return {
    actions,
    failure: { kind: "unexpected_status", message: "it answered 500", action_index: 7 },
    duration: 24,
    replay: {},
    ...changes,
  };
}

/** One a second, from the heal on. */
export function everySecond(outcomes: Sample["outcome"][], name: string = "read"): Sample[] {
  return outcomes.map((outcome, second) => sample(name, 14 + second, outcome));
}
