import { expect, test } from "vitest";
import { clumpingOf, summaryOf } from "../../../src/core/statistics/samples.ts";
import { baselineFrom, timed, times } from "./series.ts";

// The expected figures in this folder are from NumPy and SciPy 1.17.
const LATENCIES = [
  12.1, 9.8, 11.4, 10.2, 35.5, 10.9, 13.7, 9.5, 10.4, 18.2, 11.1, 10.0, 12.9, 9.9, 10.7, 22.6, 11.8, 10.3, 14.4, 10.6,
  9.7, 11.5, 16.3, 10.1,
];
const near = (value) => expect.closeTo(value, 8);

test("a summary describes the successes and counts the errors", () => {
  expect(summaryOf(timed([null, ...LATENCIES]))).toEqual({
    samples: 25,
    errors: 1,
    latencyMs: {
      mean: near(13.066666666666668),
      stddev: near(5.699402460416101),
      min: 9.5,
      p50: 11,
      p95: near(21.94),
      p99: near(32.533),
      max: 35.5,
    },
  });
  expect(summaryOf(timed([null]))).toEqual({ samples: 1, errors: 1, latencyMs: null });
});

test.each([
  [{}, 24.465471587498868, 1],
  [{ sigma: 3 }, 30.16487404791497, 1],
  [{ method: "percentile" }, 21.94, 2],
  [{ method: "percentile", percentile: 90, multiplier: 1.2 }, 17.63 * 1.2, 2],
  [{ method: "iqr" }, 17.4875, 3],
])("the band of %j ends at %d ms", (settings, upperMs, outside) => {
  expect(baselineFrom(LATENCIES, settings)).toMatchObject({
    band: { lowerMs: null, upperMs: near(upperMs) },
    limits: { upperMs: near(upperMs + 50) },
    outside,
  });
});

test("the least change is the larger of the absolute and the relative one, and fixed bounds get none", () => {
  expect(baselineFrom(times(20, 400)).limits.upperMs).toBe(500);
  expect(baselineFrom(LATENCIES, { method: "static", lowerMs: 9.6, upperMs: 30 })).toMatchObject({
    limits: { lowerMs: 9.6, upperMs: 30 },
    outside: 2,
  });
});

test("the warm-up is left out", () => {
  expect(baselineFrom([900, null, 700, ...LATENCIES], { warmupMs: 150 })).toEqual(baselineFrom(LATENCIES));
});

test("clumping follows the rank correlation of neighbours", () => {
  expect(clumpingOf([10, 11, 13, 12, 15, 17, 16, 14, 14, 11, 9, 10, 12, 13, 15, 18])).toEqual(near(5.974849820580092));
  expect([clumpingOf([3, 3, 3, 3]), clumpingOf([1, 9, 1, 9, 1])]).toEqual([1, 1]);
});

test.each([
  ["no samples", [], {}, "too_short", /needs 20 samples after the warm-up, and there were 0/],
  ["19 samples", times(19, 5), {}, "too_short", /there were 19/],
  ["a high confidence", times(99, 5), { confidence: 0.99 }, "too_short", /needs 100/],
  ["errors", [...times(26, 5), ...times(4, null)], {}, "too_noisy", /4 of 30 samples failed/],
  ["warming up", [...times(15, 300), ...times(15, 20)], {}, "too_noisy", /moved from 300 ms to 20 ms/],
  ["a long freeze", [...times(29, 5), 3000], {}, "too_noisy", /around a median of 5 ms/],
  ["bounds that never held", times(30, 80), { method: "static", upperMs: 50 }, "too_noisy", /30 of 30/],
])("a baseline with %s says that it cannot be used", (_, latencies, settings, problem, reason) => {
  expect(baselineFrom(latencies, settings)).toEqual({ usable: false, problem, reason: expect.stringMatching(reason) });
});
