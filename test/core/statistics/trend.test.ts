import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mannKendall } from "../../../src/core/statistics/mann-kendall.ts";
import { trendOf } from "../../../src/core/statistics/trend.ts";
import { randomStream } from "../../../src/core/random.ts";
import { normal, shareOf, times } from "./series.ts";

const SCORE = { better: "higher", minChange: 0.1 } as const;

// The chances come from listing every order of the values in Python, and the changes from SciPy's linregress.
test.each([
  [[2.1, 2.0, 2.4, 2.3, 2.9, 2.6, 3.1, 3.0], "improving", 0.014136904761904762, 1.0833333333333335],
  [[5, 5, 5, 5, 4.5, 4.5, 4.5, 4.5], "degrading", 0.02857142857142857, -0.6666666666666666],
  [[5, 4.8, 5, 4.8, 4.6, 4.8, 4.6, 4.2], "degrading", 0.014285714285714285, -0.6166666666666667],
  [times(8, 5), "stable", 1, 0],
])("%j is %s", (values, direction, chance, change) => {
  expect(trendOf(values, SCORE)).toEqual({
    direction,
    runs: 8,
    chance: expect.closeTo(chance, 12),
    change: expect.closeTo(change, 9),
  });
});

test("forty runs have the chance that SciPy's exact kendalltau gives", () => {
  const values = Array.from({ length: 40 }, (_, run) => ((run * 37) % 41) + run * 0.501);
  expect(mannKendall(values).chance).toBeCloseTo(0.07451938141184368, 12);
});

test("the confidence sets how many runs it takes", () => {
  expect(trendOf([1, 2, 3, 4], SCORE)).toEqual({ direction: "too_few_runs", runs: 4, needed: 5 });
  expect(trendOf([1, 2, 3, 4, 5], SCORE).direction).toBe("improving");
  expect(trendOf([1, 2, 3, 4, 5], { ...SCORE, confidence: 0.99 })).toMatchObject({ needed: 6 });
});

test("a sure but tiny change, one bad run and ancient history are all stable", () => {
  expect(trendOf([4.9, 4.91, 4.92, 4.93, 4.94, 4.95], SCORE).direction).toBe("stable");
  expect(trendOf([...times(19, 5), 1], SCORE).direction).toBe("stable");
  expect(trendOf([...times(5000, 1), ...times(50, 5)], SCORE)).toMatchObject({ direction: "stable", runs: 50 });
});

test("reading a series backwards is the same as preferring the other direction", async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 5, maxLength: 12 }), (steps) => {
      const values = steps.map((step, run) => step + Math.floor(run / 2));
      const settings = { minChange: 0.0123 };
      expect(trendOf(values.toReversed(), { ...settings, better: "lower" }).direction).toBe(
        trendOf(values, { ...settings, better: "higher" }).direction,
      );
    }),
    { seed: 1 },
  );
});

test("twelve noisy runs with ties: a planted trend is found, and none is invented", () => {
  const random = randomStream(5);
  const directionAt = (slope) => {
    const seconds = Array.from(
      { length: 12 },
      (_, run) => Math.round(10 * (2 + slope * run + 0.2 * normal(random))) / 10,
    );
    return trendOf(seconds, { better: "lower", minChange: 0.2 }).direction;
  };
  expect(shareOf(2000, () => directionAt(0) !== "stable")).toBeLessThanOrEqual(0.05);
  expect(shareOf(200, () => directionAt(0.1) === "degrading")).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(200, () => directionAt(-0.1) === "improving")).toBeGreaterThanOrEqual(0.95);
});
