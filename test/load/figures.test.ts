import * as fc from "fast-check";
import { expect, test } from "vitest";
import { idleProblem, judgeThresholds } from "../../src/results/load.ts";
import { type LoadSample, LoadTotals } from "../../src/workload/load/totals.ts";

/** The baseline begins at 1 s, the method at 2 s, and the load ends at 4 s. */
function figuresOf(samples: LoadSample[]) {
  const totals = new LoadTotals();
  totals.mark("baseline", 1000);
  totals.mark("during", 2000);
  for (const sample of samples) totals.add(sample);
  return totals.figures(4000);
}
const sent = (atMs: number, elapsedMs = 10, isError = false) => ({ atMs, elapsedMs, isError });

test("percentiles are within 1% of the exact ones, and the phases add up, in any order", async () => {
  const sample = fc.tuple(fc.nat(3999), fc.double({ min: 0.01, max: 86_400_000, noNaN: true }), fc.boolean());
  await fc.assert(
    fc.property(fc.array(sample, { minLength: 1, size: "large" }), (rows) => {
      const samples = rows.map((row) => sent(...row));
      const figures = figuresOf(samples);
      const sorted = samples.map(({ elapsedMs }) => elapsedMs).toSorted((a, b) => a - b);
      for (const level of [50, 95, 99] as const) {
        const exact = sorted[Math.ceil((level * sorted.length) / 100) - 1]!;
        expect(Math.abs(figures.whole[`p${level}_ms`]! / exact - 1)).toBeLessThan(0.0101);
      }
      expect(figures.phases.reduce((sum, { requests }) => sum + requests, 0)).toBe(samples.length);
      expect(figures.phases.at(-1)!.errors).toBe(samples.filter(({ atMs, isError }) => atMs >= 2000 && isError).length);
      expect(figuresOf(samples.toReversed())).toEqual(figures);
    }),
    { seed: 1 },
  );
});

test("a phase's rate is over its own time, and the warm-up begins with the first request", () => {
  const { whole, phases } = figuresOf([sent(750), sent(500), sent(1000), sent(2500), { atMs: 3000, dropped: 3 }]);
  expect(whole).toMatchObject({ duration_s: 3.5, requests: 4, dropped: 3 });
  expect(phases).toMatchObject([
    { phase: "warmup", duration_s: 0.5, rate: 4 },
    { phase: "baseline", duration_s: 1, rate: 1, error_rate: 0 },
    { phase: "during", duration_s: 2, rate: 0.5, error_rate: 0.75, p50_ms: null },
  ]);
});

test("each limit is judged on its phase, and one with nothing to measure is not met", () => {
  const figures = figuresOf([sent(1000), sent(2000, 900), sent(3000, 900, true)]);
  const thresholds = [
    { phase: "baseline" as const, p95: 0.5, error_rate: 0 },
    { p95: 0.5, error_rate: 0.25, min_rate: 1 },
    { phase: "post" as const, error_rate: 1 },
  ];
  expect(judgeThresholds(thresholds, figures)).toEqual([
    { rule: "p95 at most 500 ms (baseline)", met: true, found: expect.stringMatching(/^(9\.9\d|10) ms$/) },
    { rule: "error rate at most 0% (baseline)", met: true, found: "0% of 1" },
    { rule: "p95 at most 500 ms", met: false, found: expect.stringMatching(/^(89|90)\d ms$/) },
    { rule: "error rate at most 25%", met: false, found: "33.33% of 3" },
    { rule: "at least 1 requests a second", met: true, found: "1 a second" },
    { rule: "error rate at most 100% (post)", met: false, found: "no request" },
  ]);
});

test.each([
  [[], /no request/],
  [[sent(1000)], /sent nothing once the method had begun/],
  [[sent(500, 1, true), sent(1000, 1, true), sent(2000)], /Every request of the load failed before/],
  [[sent(500, 1, true), sent(1000), sent(2000, 1, true)], /^none$/],
])("a load that put the stack to no test says so: %j", (samples, problem) => {
  expect(idleProblem(figuresOf(samples)) ?? "none").toMatch(problem);
});
