import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gate } from "../../src/results/gate.ts";
import { dimensionScore, eachDimension, scoreOf } from "../../src/results/score.ts";
import { DIMENSIONS } from "../../src/core/finding.ts";
import { RECOVER } from "../../src/plan/steps.ts";
import { scripted, simulated } from "./simulated.ts";

const dimensionsOf = (targets) =>
  eachDimension(() => dimensionScore({ held: targets, exercised: targets, findings: 0 }));
const causes = (count, dimension) =>
  Array.from({ length: count }, (_, index) => ({ fingerprint: `${dimension}${index}`, dimension, scored: true }));
const score = (findings, weaknesses, targets = 1) =>
  scoreOf({ findings, weaknesses, dimensions: dimensionsOf(targets) }).score;

test.each([
  [0, 0, 0, 5],
  [0, 0, 2, 4.51],
  [0, 0, 3, 4.28],
  [0, 1, 0, 3.75],
  [1, 0, 0, 3],
  [1, 0, 2, 2.7],
  [1, 1, 0, 2.25],
  [3, 0, 0, 1.08],
])("%i data findings, %i others and %i weaknesses score %d", (data, others, weak, expected) => {
  expect(score([...causes(data, "keeps_data"), ...causes(others, "recovers")], causes(weak, "fails_fast"))).toBe(
    expected,
  );
});

test("with nothing tested there is no score", () => {
  expect(score([], [], 0)).toBeNull();
});

const cause = fc.record({
  fingerprint: fc.constantFrom(..."a b c d e f g h".split(" ")),
  dimension: fc.constantFrom(...DIMENSIONS),
  scored: fc.boolean(),
});

test("one more finding or weakness never raises the score, and any finding means under 4.5", async () => {
  await fc.assert(
    fc.property(fc.array(cause), fc.array(cause), cause, (found, weak, more) => {
      expect(score([...found, more], weak)).toBeLessThanOrEqual(score(found, weak));
      expect(score(found, [...weak, more])).toBeLessThanOrEqual(score(found, weak));
      expect(score([...found, more], weak)).toBeLessThan(4.5);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("neither more targets nor the same causes again change the score", async () => {
  await fc.assert(
    fc.property(fc.array(cause), fc.array(cause), fc.integer({ min: 1, max: 500 }), (found, weak, targets) => {
      expect(score([...found, ...found], [...weak, ...weak], targets)).toBe(score(found, weak));
    }),
    { seed: 1 },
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
  expect(simulated([{ ...scripted("walk", { breaks: "list" }), actions: [RECOVER] }])).toMatchObject({
    score: 3.75,
    findings: [{ targets: [] }],
  });
});
