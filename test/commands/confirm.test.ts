import { expect, test } from "vitest";
import type { Inquiry } from "../../src/commands/rerun.ts";
import { hasGotPast } from "../../src/commands/shrink.ts";
import type { Failure } from "../../src/core/failure.ts";
import { confirm } from "../../src/engine/confirm.ts";
import type { Ruling } from "../../src/results/confirmation.ts";
import type { Candidate } from "../../src/results/trial-result.ts";

const sightingIn = (trial: string) =>
  ({
    script: [{ kind: "fault", name: "kill", params: { service: "db" }, trial }],
    history: [],
    failure: { kind: "service_down", victim: "worker" },
  }) as unknown as Candidate;
const [FIRST, SECOND] = [sightingIn("core / db / kill"), sightingIn("single / db / stop")];
const early = (reproduced: number) =>
  ({
    sightings: [sightingIn("core / db / kill")],
    outcome: "confirmed",
    replay: { attempted: 3, reproduced },
  }) as Ruling;
const inquiry = {
  hasTime: () => true,
  dropped: AbortSignal.abort(new Error("a replay began")),
  workshop: { rules: { config: { replay_attempts: 3, scenarios: [] } } },
} as unknown as Inquiry;

test("a head start that reproduced every time settles the bug for all of its sightings", async () => {
  expect(await confirm(inquiry, [FIRST, SECOND], early(3))).toEqual({ ...early(3), sightings: [FIRST, SECOND] });
});

test("after an unsteady head start, only another trial is replayed", async () => {
  expect(await confirm(inquiry, [FIRST], early(2))).toEqual(early(2));
  await expect(confirm(inquiry, [FIRST, SECOND], early(2))).rejects.toThrow("a replay began");
});

test.each([
  ["wrong data where the faults left no answer", {}, {}, true],
  ["wrong data, where a service stayed down", {}, { kind: "service_down", victim: "api" }, true],
  ["no answer either", { data: undefined }, {}, false],
  ["wrong data too", {}, { data: "lost_write" }, false],
  ["wrong data before it came to the request that failed", {}, { victim: "list" }, false],
  ["wrong data at an earlier action", { action_index: 8 }, {}, false],
])("whether a control with %s has got past the failure", (_, control, failure, expected) => {
  const wedged = { kind: "request_error", victim: "read", action_index: 9 };
  const offThePage = { ...wedged, kind: "unexpected_body", data: "lost_write" };
  expect(hasGotPast({ ...offThePage, ...control } as Failure, { ...wedged, ...failure } as Failure)).toBe(expected);
});
