import * as fc from "fast-check";
import { expect, test } from "vitest";
import { estimateReport } from "../../../src/results/scenario/estimate.ts";
import { measurementsOf } from "../../../src/results/scenario/measure.ts";
import { MOST_TIMELINE_POINTS } from "../../../src/core/scenario-report.ts";
import { callsOf } from "../../../src/core/scenario-calls.ts";
import { historyOf, sampled } from "../../checkers/history.ts";
import { load } from "../../config/files.ts";

const MARKS = { start: 0, warmup: 0, baseline: 1000, baselineEnd: 4000, method: 4000, heal: 7000 };

/** `answer` gives the latency of the sample sent at that time, or null for an error. */
function measured(answer, { marks = MARKS, endMs = 15_000, config = defaults() } = {}) {
  const [scenario] = config.scenarios;
  const probe = { request: scenario.probes[0].name, call: callsOf(scenario).indexOf(scenario.probes[0]) };
  const samples = sampled(probe, { ...marks, postEnd: endMs }, endMs, answer);
  return measurementsOf(historyOf([samples], { scenarios: [scenario] }), config);
}

function defaults() {
  return load("scenarios: [{ method: [] }]").config;
}

const usual = (atMs) => 10 + (atMs % 700) / 100;
const until = (endMs, faulted) => (atMs) => (atMs >= MARKS.method && atMs < endMs ? faulted(atMs) : usual(atMs));

test.each([
  ["nothing changes", usual, { outcome: "unaffected", degradation: "none", recovery_s: 0 }],
  ["the warm-up is slow", (atMs) => (atMs < 1000 ? 900 : usual(atMs)), { outcome: "unaffected" }],
  ["it is a little slow", until(7000, () => 90), { outcome: "recovered", degradation: "minor", recovery_s: 0 }],
  ["it is very slow", until(7500, () => 500), { outcome: "recovered", degradation: "moderate", recovery_s: 0.5 }],
  ["it fails", until(9000, () => null), { outcome: "recovered", degradation: "severe", recovery_s: 2 }],
  ["it stays slow", until(Infinity, () => 500), { outcome: "deviated", recovery_s: null }],
])("when %s", (_, answer, observed) => {
  expect(measured(answer).observed).toMatchObject({ ...observed, data_integrity: "untested" });
});

test("what stays slower inside its band is residual degradation", () => {
  expect(measured((atMs) => (atMs < 7000 ? 10 : 15)).observed).toMatchObject({
    recovery_s: 0,
    residual_degradation: 0.5,
  });
});

test("a short baseline says so, and a stall is still timed by its first answer", () => {
  const { probes, observed } = measured(
    until(9000, (atMs) => 9010 - atMs),
    { marks: { ...MARKS, baseline: 3500 } },
  );
  expect(probes[0]).toMatchObject({ baseline: { band: null }, during: { deviated: null } });
  expect(probes[0].baseline.problem).toContain("needs 20 samples");
  expect(observed.recovery_s).toBeCloseTo(2, 1);
});

test("a probe that mostly breaches is never said not to deviate", async () => {
  const config = defaults();
  await fc.assert(
    fc.property(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 1, max: 20 }), (count, period) => {
      const heal = MARKS.method + 100 * count;
      // A baseline that drifts in slow waves, and a last sample that the heal lets go early.
      const answer = (atMs) => (atMs >= MARKS.method && atMs < heal - 100 ? 500 : 10 + Math.sin(atMs / 100 / period));
      const { probes, observed } = measured(answer, { config, marks: { ...MARKS, heal } });
      expect(probes[0].during.deviated).not.toBe(false);
      expect(observed.outcome).toBe("recovered");
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("any recovery time is measured to within one interval", async () => {
  const config = defaults();
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 5000 }), fc.boolean(), (builtMs, stalls) => {
      const backAtMs = MARKS.heal + builtMs;
      const answer = until(backAtMs, (atMs) => (stalls ? backAtMs - atMs + 10 : null));
      expect(Math.abs(measured(answer, { config }).observed.recovery_s - builtMs / 1000)).toBeLessThanOrEqual(0.1);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("the timeline of a long scenario is bounded, and loses no error and no spike", () => {
  const answer = (atMs) => (atMs === 500_000 ? null : atMs === 700_100 ? 4000 : usual(atMs));
  const [{ points }] = measured(answer, { endMs: 1_000_000 }).timeline.series;
  expect(points.length).toBeLessThanOrEqual(MOST_TIMELINE_POINTS);
  const total = (key) => points.reduce((sum, point) => sum + point[key], 0);
  expect([total("samples"), total("errors"), Math.max(...points.map(({ ms }) => ms))]).toEqual([10_000, 1, 4000]);
});

test("an estimate is compared only with what was measured", () => {
  const expected = { expected_outcome: "recovered", expected_recovery_s: 1, expected_data_loss: false };
  const { observed } = measured(until(9000, () => null));
  expect(estimateReport(expected, observed, true)).toMatchObject({
    parts: [
      { what: "outcome", met: true },
      { what: "recovery", expected: "1s", observed: "2s", met: false },
    ],
    accuracy: 0.5,
    recovery_delta_s: 1,
  });
  expect(estimateReport(expected, observed, false).accuracy).toBeNull();
});
