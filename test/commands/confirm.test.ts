import { expect, test } from "vitest";
import { confirm } from "../../src/engine/confirm.ts";
import type { ConfirmContext } from "../../src/engine/rerun.ts";
import type { Candidate, Confirmation } from "../../src/results/trial-result.ts";

const candidateIn = (trial: string) =>
  ({
    script: [{ kind: "fault", name: "kill", params: { service: "db" }, trial }],
    past: [],
    refusedHosts: [],
    failure: { checker: "stays_up", kind: "service_down", victim: "worker" },
  }) as unknown as Candidate;
const [FIRST, SECOND] = [candidateIn("core / db / kill"), candidateIn("single / db / stop")];
const early = (reproduced: number) =>
  ({
    candidates: [candidateIn("core / db / kill")],
    outcome: "confirmed",
    replay: { attempted: 3, reproduced },
  }) as Confirmation;
const confirming = {
  hasTime: () => true,
  dropped: AbortSignal.abort(new Error("a replay began")),
  pool: { context: { config: { replay_attempts: 3, scenarios: [] } } },
} as unknown as ConfirmContext;

test("a head start that reproduced every time settles the bug for all of its candidates", async () => {
  expect(await confirm(confirming, [FIRST, SECOND], early(3))).toEqual({ ...early(3), candidates: [FIRST, SECOND] });
});

test("after an unsteady head start, only another trial is replayed", async () => {
  expect(await confirm(confirming, [FIRST], early(2))).toEqual(early(2));
  await expect(confirm(confirming, [FIRST, SECOND], early(2))).rejects.toThrow("a replay began");
});
