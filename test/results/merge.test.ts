import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Result, resultSchema } from "../../src/core/result.ts";
import { isInShard } from "../../src/plan/shard.ts";
import { concluded } from "../../src/results/conclude.ts";
import { merge, type ShardResult } from "../../src/results/merge.ts";
import type { Confirmation } from "../../src/results/trial-result.ts";
import { planOf } from "../plan/shop.ts";
import { scenarioReport } from "../report/scenario-report.ts";
import { DB, fingerprintOfBug, scripted, type Setup, shardsOf, simulated } from "./simulated.ts";

/** Through the file's form, so that whatever a merge needs must be stored. */
function merged(shards: Result[]): Result {
  const stored = shards.map((shard) => resultSchema.parse(JSON.parse(JSON.stringify(shard))) as ShardResult);
  return concluded(merge(stored), undefined);
}

const TIERS = ["scenario", "regression", "core", "timed", "single", "walk"];
const rarely = <T>(arbitrary: fc.Arbitrary<T>, oneIn: number) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: oneIn - 1 });
const drafts = fc.array(
  fc.record({
    tier: fc.constantFrom(...TIERS),
    target: fc.constantFrom("api", "db", DB, "api -> cache:6379"),
    breaks: rarely(fc.constantFrom("list", "read"), 3),
    refusedHost: rarely(fc.constant("licence.example"), 6),
    weakness: rarely(fc.tuple(fc.constantFrom("hang" as const, "crash" as const), fc.constantFrom("list", "read")), 3),
    hitsNothing: rarely(fc.constant(true), 8),
    isNotRun: rarely(fc.constant(true), 8),
    lot: fc.nat(100),
  }),
  { maxLength: 30, size: "max" },
);
const confirmations = fc.constantFrom<Confirmation["outcome"]>(
  "confirmed",
  "confirmed",
  "not_reproduced",
  "needs_no_fault",
  "rate_limited",
  "no_time",
);

test("the merge of any split, in any order, equals the whole", async () => {
  await fc.assert(
    fc.property(
      drafts,
      fc.integer({ min: 1, max: 6 }),
      fc.func(confirmations),
      fc.nat(40),
      (drawn, count, ruleOn, pick) => {
        const ordered = drawn.toSorted(
          (a, b) => Math.min(3, TIERS.indexOf(a.tier)) - Math.min(3, TIERS.indexOf(b.tier)),
        );
        const plan = ordered.map(({ tier, target, ...rest }, index) =>
          scripted(`${tier} / ${target} / ${index}`, rest),
        );
        const setup: Setup = {
          rule: ([first]) => ruleOn(first!.fingerprint),
          accept: plan.slice(pick, pick + 1).map(fingerprintOfBug),
        };
        const parts = Array.from({ length: count }, (_, part) =>
          plan.filter((_trial, index) => ordered[index]!.lot % count === part).map(({ id }) => id),
        );
        const whole = simulated(plan, setup);
        const result = merged(shardsOf(plan, parts, setup).toReversed());
        // Shards that met the same bug have each left a trace of it.
        expect(result.traces).toEqual(expect.arrayContaining(whole.traces));
        expect(result.log_files.toSorted()).toEqual(whole.log_files.toSorted());
        expect({ ...result, traces: [], log_files: [] }).toEqual({ ...whole, traces: [], log_files: [] });
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

test("each trial of a real plan falls to one shard, and they share the work", () => {
  const ids = planOf().trials.map(({ id }) => id);
  const parts = [1, 2, 3].map((index) => ids.filter((id) => isInShard(id, { index, count: 3 })));
  expect(parts.flat().toSorted()).toEqual(ids.toSorted());
  for (const part of parts) expect(part.length).toBeGreaterThan(ids.length / 5);
});

const [A, B, C] = ["core / api / kill", "core / db / kill", `core / ${DB} / blackhole`] as const;
const CLEAN = [scripted(A), scripted(B), scripted(C)];
const BUGGY = [scripted(A), scripted(B, { breaks: "list" }), scripted(C, { breaks: "list" })];
const split = (plan = CLEAN, setup: Setup = {}) => shardsOf(plan, [[A, B], [C]], setup) as [ShardResult, ShardResult];

test("a shard does not gate, and one with no trial spoils nothing", () => {
  const shards = shardsOf(BUGGY, [[A, B, C], []]);
  expect(shards).toMatchObject([
    { status: "failed", exit_code: 0 },
    { score: null, exit_code: 0 },
  ]);
  expect(merged(shards)).toMatchObject({ status: "failed", exit_code: 1, error: null, score: 3.75 });
});

test.each(["not_reproduced", "no_time"] as const)(
  "a bug that is %s in one shard, and confirmed in another, is one finding",
  (why) => {
    const [doubting] = split(BUGGY, { rule: () => why });
    const [, confirming] = split(BUGGY);
    const result = merged([doubting, confirming]);
    expect(result.findings).toMatchObject([{ trace: confirming.findings[0]!.trace, targets: [DB, "db"] }]);
    expect(result).toMatchObject({ unconfirmed: [], score: simulated(BUGGY).score });
  },
);

test("a failure that one shard had no time for leaves the run inconclusive", () => {
  const result = merged([
    split(BUGGY, { rule: () => "not_reproduced" })[0],
    split(BUGGY, { rule: () => "no_time" })[1],
  ]);
  expect(result).toMatchObject({ status: "inconclusive", unconfirmed: [{ why: "no_time" }] });
});

test("timed trials that only some shards planned keep their place, and one that nobody ran says so", () => {
  const [one, two, three, last] = [1, 2, 3, 4].map((exchange) => scripted(`timed / ${DB} / lose-reply / #${exchange}`));
  const parts = [
    [A, B, one!.id, two!.id],
    [C, three!.id, last!.id],
  ];
  const result = merged([
    shardsOf([...CLEAN, one!, last!], parts)[0]!,
    shardsOf([...CLEAN, one!, two!, three!, last!], parts)[1]!,
  ]);
  expect(result.trial_reports.slice(3).map(({ id, outcome }) => `${id.slice(-2)} ${outcome}`)).toEqual([
    "#1 passed",
    "#2 not_run",
    "#3 passed",
    "#4 passed",
  ]);
  expect(result).toMatchObject({ status: "passed", notes: [expect.stringContaining("1 of the trials")] });
});

test("a scenario is reported by the shard that ran it", () => {
  const [ran, left] = [
    (name: string) => scenarioReport({ name }),
    (name: string) => scenarioReport({ name, outcome: "not_run" }),
  ];
  const [one, two] = split();
  const result = merged([
    { ...one, scenarios: [left("a"), ran("b")] },
    { ...two, scenarios: [ran("a"), left("b")] },
  ]);
  expect(result.scenarios).toEqual([ran("a"), ran("b")]);
});

test("one shard's partial score makes the whole partial", () => {
  const [one, two] = split();
  const result = merged([
    { ...one, min_score: 4 },
    { ...two, partial: { needs_s: 90 } },
  ]);
  expect(result).toMatchObject({ status: "inconclusive", partial: { needs_s: 90 } });
});

describe.each<[string, (one: Result, two: Result) => Result[], string]>([
  ["missing", (one) => [one], "Shard 2 of 2 is missing."],
  ["doubled", (one, two) => [one, two, two], "Shard 2 of 2 is there more than once."],
  [
    "stopped",
    (one, two) => [
      one,
      { ...two, plan_sha256: null, error: { kind: "cancelled", message: "It was cancelled.", evidence: [], logs: [] } },
    ],
    "Shard 2 of 2 stopped early: It was cancelled.",
  ],
  ["of another seed", (one, two) => [one, { ...two, seed: 7 }], "seed: 42 in shard 1, 7 in shard 2."],
  ["of other scenarios", (one, two) => [one, { ...two, only_scenarios: ["slow"] }], "none in shard 1, slow in shard 2"],
  ["of another plan", (one, two) => [one, { ...two, plan_sha256: "b".repeat(64) }], "differ in their plan"],
  [
    "of another count",
    (one, two) => [one, { ...two, shard: { index: 2, count: 3 } }],
    "number of shards: 2 in shard 1, 3 in",
  ],
  [
    "of another commit",
    (...shards) =>
      shards.map((shard, index) => ({ ...shard, commit: { sha: String(index).repeat(40), dirty: false } })),
    "differ in their commit",
  ],
])("a shard that is %s", (_, spoil, reason) => {
  test("makes the run inconclusive", () => {
    expect(merged(spoil(...split()))).toMatchObject({
      status: "inconclusive",
      exit_code: 3,
      reason: expect.stringContaining(reason),
      trials: { planned: 3 },
    });
  });

  test("does not hide a finding", () => {
    const result = merged(spoil(...split(BUGGY)));
    expect(result).toMatchObject({
      status: "failed",
      exit_code: 1,
      error: { message: expect.stringContaining(reason) },
    });
  });
});

test("an accept entry matches if any shard saw its bug", () => {
  const plan = [scripted(A), scripted(B), scripted(C, { breaks: "list" })];
  const shards = split(plan, { accept: [fingerprintOfBug(plan[2]!), "abcdef12"] });
  const matches = ({ accepted }: Result) => accepted.map(({ title }) => title !== null);
  expect([shards[0], merged(shards)].map(matches)).toEqual([
    [false, false],
    [true, false],
  ]);
});

test("a kind that no checker of ours gives is stored and merged", () => {
  const [one, two] = split(BUGGY);
  const renamed = [one, two].map((shard) =>
    JSON.parse(JSON.stringify(shard).replaceAll("unexpected_status", "doubled")),
  );
  expect(merged(renamed).findings).toMatchObject([{ kind: "doubled" }]);
});

test("a shard's second, clean run does not hide what its first found", () => {
  expect(merged([...split(), split(BUGGY)[1]]).trial_reports.at(-1)).toMatchObject({ id: C, outcome: "finding" });
});
