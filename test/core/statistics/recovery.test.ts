import * as fc from "fast-check";
import { expect, test } from "vitest";
import { recoveryOf } from "../../../src/core/statistics/recovery.ts";
import { randomStream } from "../../../src/core/random.ts";
import { baselineFrom, busyRunner, shareOf, timed, times } from "./series.ts";

const baseline = baselineFrom(times(200, 10));
const recoveryMs = (...parts) => recoveryOf(baseline, timed(parts.flat()), { healedAtMs: 0 }).recoveryMs;
const [down, slow, well] = [null, 900, 10].map((latency) => (count) => times(count, latency));
const repeated = (count, ...parts) => times(count, parts.flat()).flat();

test.each([
  ["nothing amiss", [well(30)], 0],
  ["errors", [down(40), well(30)], 2000],
  ["errors, then slow answers", [down(20), slow(20), well(30)], 2000],
  ["a stray slow sample later", [down(40), well(10), slow(1), well(60), slow(1)], 2000],
  ["a stray error later", [down(40), well(60), down(1), well(10)], 2000],
  ["a lucky success on the way", [down(20), well(4), down(16), well(30)], 2000],
  ["flapping", [repeated(20, well(1), slow(1)), well(30)], 2000],
  ["a relapse into errors", [down(10), well(200), down(3), well(30)], 10_650],
  ["a relapse into slowness", [down(10), well(200), slow(21), well(30)], 11_550],
  ["a trickle of errors that ends", [repeated(20, well(14), down(1)), well(40)], 15_000],
  ["a trickle of errors that goes on", [repeated(20, well(14), down(1)), well(25)], null],
  ["no end to the errors", [down(100)], null],
  ["a run too short to trust", [down(40), well(10)], null],
  ["no samples", [], null],
])("recovery after %s", (_, parts, expected) => {
  expect(recoveryMs(...parts)).toBe(expected);
});

test("time counts from the heal, and what is left of the slowness is measured", () => {
  const samples = timed([...down(30), ...times(40, 25)]);
  expect(recoveryOf(baseline, samples, { healedAtMs: 1010 })).toMatchObject({
    recoveryMs: 490,
    settled: { samples: 40, errors: 0 },
    residual: { ms: 15, ratio: 1.5 },
  });
  expect(recoveryOf(baseline, timed(slow(40)), { healedAtMs: 0 })).toMatchObject({
    recoveryMs: null,
    residual: { ms: 890 },
  });
});

test("with no baseline, any success is good", () => {
  expect(recoveryOf(undefined, timed([...down(4), ...slow(30)]), { healedAtMs: 0 })).toMatchObject({
    recoveryMs: 200,
    residual: null,
  });
});

test("the point is always a good sample, and a long enough good end is always a recovery", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(null, 900, 10), { maxLength: 60, size: "max" }), (start) => {
      const latencies = [...start, ...well(150)];
      const index = recoveryMs(latencies)! / 50;
      expect(recoveryMs(latencies)).not.toBeNull();
      expect(latencies[index]).toBe(10);
      expect(index).toBeLessThanOrEqual(start.length);
    }),
    { seed: 1 },
  );
});

test("on a busy runner, 2.0 s is measured within 0.2 s nine times in ten", () => {
  const random = randomStream(4);
  const isClose = () => {
    const samples = timed([...down(40), ...busyRunner(random, 60)]);
    const measured = recoveryOf(baselineFrom(busyRunner(random, 200)), samples, { healedAtMs: 0 }).recoveryMs;
    return measured !== null && Math.abs(measured - 2000) <= 200;
  };
  expect(shareOf(300, isClose)).toBeGreaterThanOrEqual(0.9);
});
