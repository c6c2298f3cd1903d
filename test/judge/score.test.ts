import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gate } from "../../src/judge/gate.ts";
import { scoreOf } from "../../src/judge/score.ts";
import { DIMENSIONS } from "../../src/model/result.ts";

const testedOn = (count, dimensions = DIMENSIONS) =>
  dimensions.flatMap((dimension) => Array.from({ length: count }, (_, index) => ({ dimension, target: `t${index}` })));

test("eight targets, one with a lost write and two that hang, score 4.18", () => {
  const broken = [
    { dimension: "keeps_data", targets: ["t0"], isFinding: true },
    { dimension: "fails_fast", targets: ["t1", "t2"], isFinding: false },
  ];
  expect(scoreOf({ tested: testedOn(8), broken })).toMatchObject({
    score: 4.18,
    dimensions: { keeps_data: { score: 7 / 16, held: 7, exercised: 8 }, fails_fast: { score: 0.75 } },
  });
});

test("an untested dimension is left out, and no evidence is no score", () => {
  expect(scoreOf({ tested: testedOn(1, ["recovers"]), broken: [] })).toMatchObject({
    score: 5,
    dimensions: { keeps_data: { score: null } },
  });
  expect(scoreOf({ tested: [], broken: [] }).score).toBeNull();
});

test("any finding means under 4.5, and more trials on the same targets change nothing", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 500 }),
      fc.subarray([...DIMENSIONS]),
      fc.constantFrom("recovers", "keeps_data"),
      (count, dimensions, dimension) => {
        const [tested, broken] = [testedOn(count, dimensions), [{ dimension, targets: ["t0"], isFinding: true }]];
        expect(scoreOf({ tested, broken }).score).toBeLessThan(4.5);
        expect(scoreOf({ tested: [...tested, ...tested], broken })).toEqual(scoreOf({ tested, broken }));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

const findings = [{}];
const reach = { has_success: true, unreached: [], unverified_stores: [] };
const error = (kind) => ({ kind, message: "It stopped." });

test.each([
  [{}, "passed", 0],
  [{ error: error("template_error"), findings, fail_on: "never" }, "inconclusive", 2],
  [{ findings }, "failed", 1],
  [{ findings, error: error("internal") }, "failed", 1],
  [{ findings, fail_on: "never" }, "failed", 0],
  [{ findings, fail_on: "score", score: 4.2, min_score: 4 }, "passed", 0],
  [{ findings, fail_on: "score", score: 4.2, min_score: 4.5 }, "failed", 1],
  [{ error: error("compose_command") }, "inconclusive", 3],
  [{ error: error("compose_command"), fail_on: "never" }, "inconclusive", 0],
  [{ scenarios: [{ outcome: "aborted" }] }, "inconclusive", 3],
  [{ scenarios: [{ outcome: "aborted" }], findings }, "failed", 1],
  [{ score: null }, "inconclusive", 3],
  [{ unconfirmed: [{ why: "no_time" }] }, "inconclusive", 3],
  [{ unconfirmed: [{ why: "not_reproduced", dimension: "keeps_data" }] }, "passed", 0],
  [{ unconfirmed: [{ why: "not_reproduced", dimension: "recovers" }] }, "inconclusive", 3],
  [{ scenarios: [{ outcome: "passed" }, { outcome: "not_exercised" }] }, "inconclusive", 3],
  [{ reach: { ...reach, has_success: false } }, "inconclusive", 3],
  [{ reach: { ...reach, unreached: ["cache"], unverified_stores: ["db"] } }, "passed", 0],
  [{ reach: { ...reach, unreached: ["cache"] }, min_score: 4.5 }, "inconclusive", 3],
  [{ reach: { ...reach, unverified_stores: ["db"] }, min_score: 4.5 }, "inconclusive", 3],
  [{ partial: { needs_s: 90 } }, "inconclusive", 3],
  [{ partial: { needs_s: 90 }, findings }, "failed", 1],
  [{ partial: { needs_s: 90 }, score: 1, min_score: 4.5 }, "inconclusive", 3],
  [{ score: 4.49, min_score: 4.5 }, "failed", 1],
  [{ score: 4.5, min_score: 4.5 }, "passed", 0],
])("the gate: %j is %s, exit %i", (changes, status, exit_code) => {
  expect(
    gate({
      findings: [],
      unconfirmed: [],
      scenarios: [],
      error: null,
      score: 5,
      partial: null,
      fail_on: "finding",
      min_score: null,
      history: null,
      reach,
      ...changes,
    }),
  ).toMatchObject({ status, exit_code });
});

test("a finding with no target still means under 4.5", () => {
  expect(
    scoreOf({
      tested: DIMENSIONS.map((dimension) => ({ dimension, target: "db" })),
      broken: [{ dimension: "recovers", targets: [], isFinding: true }],
    }).score,
  ).toBeLessThan(4.5);
});
