import { expect, test } from "vitest";
import { notes, WEDGES } from "../sim/notes.ts";
import { simulate, simulateReplay } from "../sim/run.ts";
import { type Bug, shop } from "../sim/shop.ts";

test.each<[Bug, string, string]>([
  ["swallows-write-error", "api", "keeps_data"],
  ["store-forgets", "db", "keeps_data"],
  ["lost-row-answers-200", "db", "keeps_data"],
  ["dead-connection", "api", "recovers"],
  ["429-for-ever", "api", "recovers"],
  ["old-address", "api", "recovers"],
  ["crashes", "api", "recovers"],
  ["retry-doubles", "api", "keeps_data"],
  ["worker-stops", "worker", "keeps_data"],
  ["job-lost", "worker", "keeps_data"],
])("%s is one finding that blames %s, and its trace fails until it is fixed", async (bug, service, dimension) => {
  const { result, traces, stacks } = await simulate(shop({}, [bug]));
  expect(result.findings).toMatchObject([{ blame: { service, operation: null }, dimension }]);
  expect(result.score).toBe(dimension === "keeps_data" ? 3 : 3.75);
  expect(stacks.filter(({ isRemoved }) => !isRemoved)).toEqual([]);

  const trace = traces.get(result.findings[0]!.trace)!;
  const fixed = shop({ worker: service === "worker", check: bug === "retry-doubles" });
  expect((await simulateReplay(shop({}, [bug]), trace)).outcome).toBe("reproduced");
  expect((await simulateReplay(fixed, trace)).outcome).toBe("clean");
});

test("a stack that now fails in another way is not fixed", async () => {
  const { result, traces } = await simulate(shop({}, ["dead-connection"], { explore: ["core"] }));
  const { outcome } = await simulateReplay(shop({}, ["crashes"]), traces.get(result.findings[0]!.trace)!);
  expect(outcome).toBe("different");
});

test("two bugs are two findings, with the same fingerprints under any seed", async () => {
  const found = async (seed) =>
    (await simulate(shop({}, ["store-forgets", "old-address"], { seed, lanes: seed }))).result.findings
      .map(({ fingerprint }) => fingerprint)
      .toSorted();
  expect(await found(2)).toHaveLength(2);
  expect(await found(2)).toEqual(await found(7));
});

test("a failure in a walk of many faults is shrunk to the one that causes it", async () => {
  const faults = ["kill", "delay_response", "corrupt_response"];
  const config = { explore: ["walk"], steps: 12, fault_probability: 0.6, services: ["store"], faults, seed: 3 };
  const { result, traces } = await simulate(notes(config, WEDGES));
  const faultsIn = (path) =>
    new Set(traces.get(path)!.actions.flatMap(({ kind, name }) => (kind === "fault" ? name : [])));
  expect(result.findings).toMatchObject([{ cause: "kill store", dimension: "recovers" }]);
  expect(faultsIn(result.traces[0]).size).toBeGreaterThan(1);
  expect([...faultsIn(result.findings[0]!.trace)]).toEqual(["kill"]);
});

test("a crash that a restart hides is a weakness, which says who restarted the service", async () => {
  const evidence = async (front, config) => {
    const app = notes({ faults: ["connection-reset"], ...config }, { front, onStoreError: ({ exit }) => exit(1) });
    const { result } = await simulate(app);
    expect(result).toMatchObject({ status: "passed", score: 4.75 });
    return result.weaknesses.flatMap((weakness) => weakness.evidence);
  };
  expect(await evidence({ restarts: true }, {})).toEqual([
    "front exited with code 1, and its restart policy started it again",
  ]);
  expect(await evidence({}, { restart_crashed: true })).toEqual([
    "front exited with code 1, and we started it again, as restart_crashed asks",
  ]);
});

test("an accepted finding passes, and an entry that matches nothing is reported", async () => {
  const { fingerprint } = (await simulate(notes({}, WEDGES))).result.findings[0]!;
  const accept = [fingerprint, "abcdef12"].map((each) => ({ fingerprint: each, reason: "known" }));
  const { result } = await simulate(notes({ accept }, WEDGES));
  expect(result).toMatchObject({
    status: "passed",
    findings: [],
    accepted: [
      { fingerprint, title: expect.any(String) },
      { fingerprint: "abcdef12", title: null },
    ],
  });
});
