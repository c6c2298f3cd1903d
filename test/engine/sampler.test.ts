import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_SAMPLES, Sampler } from "../../src/engine/sampler.ts";
import type { Sample } from "../../src/core/trace.ts";

function thinned(samples: Sample[]): ReturnType<Sampler["take"]> {
  const sampler = new Sampler();
  for (const sample of samples) sampler.add(sample);
  return sampler.take();
}

test("a long outage keeps its first and last failure, and samples from all along it", () => {
  const all = Array.from({ length: 5000 }, (_, index): Sample => ({
    request: "read",
    at_s: index,
    ms: 2,
    outcome: index >= 1234 && index < 4321 ? "error" : "ok",
  }));
  const times = thinned(all).samples!.map(({ at_s }) => at_s);
  expect(times).toEqual(expect.arrayContaining([0, 1233, 1234, 4320, 4321, 4999]));
  expect(Math.max(...times.slice(1).map((time, index) => time - times[index]!))).toBeLessThan(250);
});

test("only real samples are kept, within the bound, and the rest are counted", async () => {
  const draws = fc.tuple(fc.constantFrom("a", "b"), fc.constantFrom<Sample["outcome"]>("ok", "no_answer"));
  await fc.assert(
    fc.property(fc.array(draws, { minLength: 1, maxLength: 400, size: "max" }), (drawn) => {
      const all = drawn.map(([request, outcome], at_s): Sample => ({ request, outcome, at_s, ms: 1 }));
      const { samples = [], samples_dropped: dropped = 0 } = thinned(all);
      expect(samples).toEqual(all.filter((sample) => samples.includes(sample)));
      expect(samples.length + dropped).toBe(all.length);
      for (const name of ["a", "b"]) {
        const count = (list: Sample[]): number => list.filter(({ request }) => request === name).length;
        expect(count(samples)).toBe(Math.min(MOST_SAMPLES, count(all)));
      }
    }),
    { seed: 1 },
  );
});

test("each action starts with no samples", () => {
  const sampler = new Sampler();
  sampler.add({ request: "read", at_s: 1, ms: 2, outcome: "ok" });
  sampler.take();
  expect(sampler.take()).toEqual({});
});
