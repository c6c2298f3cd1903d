import { expect, test } from "vitest";
import { deviationOf } from "../../../src/core/statistics/deviation.ts";
import { chanceOfExcess } from "../../../src/core/statistics/fisher.ts";
import { randomStream } from "../../../src/core/random.ts";
import { baselineFrom, busyRunner, shareOf, skewed, timed, times } from "./series.ts";

test.each([
  [0, 100, 5, 100, 0.029691605234293292],
  [5, 100, 12, 100, 0.06308943063184522],
  [2, 40, 9, 20, 0.00040433892423791284],
  [0, 20, 3, 3, 0.000564652738565782],
  [50, 1000, 190, 3000, 0.0701167748528642],
  [3, 30, 0, 30, 1],
])("%d of %d, then %d of %d, has the chance that SciPy's fisher_exact gives", (a, n, b, m, chance) => {
  expect(chanceOfExcess({ hits: a, of: n }, { hits: b, of: m })).toBeCloseTo(chance, 9);
});

test("the confidence and the number of comparisons decide a close case", () => {
  const samples = timed([...times(5, null), ...times(95, 5)]);
  const at = (confidence, comparisons) =>
    deviationOf(baselineFrom(times(100, 5), { confidence }), samples, comparisons);
  expect(at(0.9, 1)).toMatchObject({
    verdict: "deviated",
    causes: ["error"],
    breaches: { error: 5, latency: 0 },
  });
  expect([at(0.95, 1).verdict, at(0.9, 2).verdict]).toEqual(["within", "within"]);
});

test("a slowdown under the least change never counts, however many samples show it", () => {
  const baseline = baselineFrom(times(100, 5));
  expect(deviationOf(baseline, timed(times(5000, 55)))).toMatchObject({
    verdict: "within",
    breaches: { error: 0, latency: 0 },
  });
  expect(deviationOf(baseline, timed(times(20, 56)))).toMatchObject({ verdict: "deviated", causes: ["latency"] });
});

test("a window too short to show a slowdown is no pass", () => {
  const baseline = baselineFrom(times(40, 5));
  expect([[], [5], [5, 5]].map((latencies) => deviationOf(baseline, timed(latencies)).verdict)).toEqual(
    times(3, "too_few_samples"),
  );
});

/** Whether any of `probes` deviates, with 10 s of baseline and 5 s of window. */
const alarms = (draw, settings, change = (latency) => latency, probes = 1) =>
  Array.from({ length: probes }, () => {
    const latencies = draw(300);
    const baseline = baselineFrom(latencies.slice(0, 200), settings);
    const window = timed(latencies.slice(200).map(change));
    return baseline.usable && deviationOf(baseline, window, probes).verdict === "deviated";
  }).includes(true);

test.each(["mean_stddev", "percentile", "iqr"])(
  "with %s and no least change, false alarms stay within the confidence",
  (method) => {
    const random = randomStream(1, method);
    const settings = { method, minChangeMs: 0, minChangeRatio: 0 };
    for (const correlation of [0, 0.8]) {
      const draw = (count) => skewed(random, count, { correlation });
      expect(shareOf(100, () => alarms(draw, settings, undefined, 3))).toBeLessThanOrEqual(0.05);
    }
  },
);

test("a service that always fails now and then stays within the confidence", () => {
  const random = randomStream(2);
  const draw = (count) => Array.from({ length: count }, () => (random.below(25) === 0 ? null : 5));
  expect(shareOf(300, () => alarms(draw, {}))).toBeLessThanOrEqual(0.05);
});

test("a busy runner alone is no deviation, and a real change on it is one", () => {
  const random = randomStream(3);
  const draw = (count) => busyRunner(random, count);
  expect(shareOf(500, () => alarms(draw, {}))).toBeLessThanOrEqual(0.002);
  expect(shareOf(100, () => alarms(draw, {}, (latency) => latency + 300))).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(100, () => alarms(draw, { method: "iqr" }, (latency) => latency + 100))).toBeGreaterThanOrEqual(0.95);
  expect(
    shareOf(100, () => alarms(draw, {}, (latency) => (random.below(10) === 0 ? null : latency))),
  ).toBeGreaterThanOrEqual(0.95);
});
