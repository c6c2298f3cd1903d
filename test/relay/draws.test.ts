import * as fc from "fast-check";
import { cumulativeStdNormalProbability as phi } from "simple-statistics";
import { describe, expect, test } from "vitest";
import type { Distribution } from "../../src/core/link-fault.ts";
import { randomStream } from "../../src/core/random.ts";
import { sampleMs } from "../../src/relay/distribution.ts";
import { Link } from "../../src/relay/link.ts";
import { dial, echoServer, relay, rig, udpRig, until } from "./rig.ts";

const SAMPLES = 4000;
/** By the Dvoretzky-Kiefer-Wolfowitz bound, a true sampler strays this far less than once in 10^8 tries. */
const MOST_DISTANCE = 0.05;

const normalShare = (x: number, mean: number, deviation: number): number => {
  const negative = phi(-mean / deviation);
  return x < 0 ? 0 : (phi((x - mean) / deviation) - negative) / (1 - negative);
};

/** The share of samples that should be at most `x`. */
function expectedShare(distribution: Distribution, x: number): number {
  switch (distribution.type) {
    case "uniform":
      return (x - distribution.min_ms) / (distribution.max_ms - distribution.min_ms);
    case "normal":
      return normalShare(x, distribution.mean_ms, distribution.stddev_ms);
    case "pareto":
      return 1 - (distribution.scale_ms / x) ** distribution.shape;
    case "pareto-normal": {
      // The convolution, summed over 200 quantiles of the Pareto part.
      const { pareto_scale_ms, pareto_shape, normal_mean_ms, normal_stddev_ms } = distribution;
      const quantiles = Array.from(
        { length: 200 },
        (_, index) => pareto_scale_ms * ((index + 0.5) / 200) ** (-1 / pareto_shape),
      );
      return (
        quantiles.reduce((sum, part) => sum + normalShare(x - part, normal_mean_ms, normal_stddev_ms), 0) /
        quantiles.length
      );
    }
  }
}

const size = fc.integer({ min: 1, max: 500 });
const shape = fc.double({ min: 0.5, max: 5, noNaN: true });

test.each<[string, fc.Arbitrary<Distribution>]>([
  [
    "uniform",
    fc.tuple(fc.nat(500), size).map(([min_ms, width]) => ({ type: "uniform", min_ms, max_ms: min_ms + width })),
  ],
  ["normal", fc.record({ type: fc.constant("normal"), mean_ms: fc.nat(500), stddev_ms: size })],
  ["pareto", fc.record({ type: fc.constant("pareto"), shape, scale_ms: size })],
  [
    "pareto-normal",
    fc.record({
      type: fc.constant("pareto-normal"),
      pareto_shape: shape,
      pareto_scale_ms: size,
      normal_mean_ms: fc.nat(500),
      normal_stddev_ms: size,
    }),
  ],
])("samples fit a %s distribution", async (_name, distributions) => {
  await fc.assert(
    fc.property(distributions, fc.integer(), (distribution, seed) => {
      const random = randomStream(seed, "fit");
      const samples = Float64Array.from({ length: SAMPLES }, () => sampleMs(distribution, random)).sort();
      expect(samples[0]).toBeGreaterThanOrEqual(0);
      for (let rank = 0; rank < SAMPLES; rank += 50) {
        expect(Math.abs(expectedShare(distribution, samples[rank]!) - rank / SAMPLES)).toBeLessThan(MOST_DISTANCE);
      }
    }),
    { numRuns: 30 },
  );
});

describe("a seed", () => {
  async function survivors(seed: number, name: string): Promise<string> {
    const link = new Link(name, seed);
    link.add({ type: "connection-reset", probability: 0.5 });
    const { port } = await relay(link, await echoServer());
    let pattern = "";
    for (let count = 0; count < 40; count += 1) {
      const client = dial(port);
      client.socket.write("x");
      await until(() => client.byteCount > 0 || client.ending !== undefined);
      pattern += client.byteCount;
    }
    return pattern;
  }

  test("picks the same connections each time, and others for another seed or link", async () => {
    const pattern = await survivors(42, "api -> db");
    expect(pattern).toBe("1011010011110111100110001110100000010101");
    expect(await survivors(42, "api -> db")).toBe(pattern);
    expect(await survivors(43, "api -> db")).not.toBe(pattern);
    expect(await survivors(42, "api -> cache")).not.toBe(pattern);
  });

  test("gives a connection the same draws, whatever the others send", async () => {
    async function corruptedOffsets(otherChunks: number): Promise<number[]> {
      const { link, pair } = await rig(7);
      link.add({ type: "corrupt" });
      const [other, watched] = [await pair(), await pair()];
      for (const [{ client, upstream }, chunks] of [
        [other, otherChunks],
        [watched, 5],
      ] as const) {
        for (let count = 1; count <= chunks; count += 1) {
          upstream.socket.write(Buffer.alloc(200));
          await client.receive(200 * count);
        }
      }
      return watched.client.chunks.map((chunk) => chunk.indexOf(0xff));
    }
    const offsets = await corruptedOffsets(0);
    expect(new Set(offsets).size).toBeGreaterThan(1);
    expect(await corruptedOffsets(9)).toEqual(offsets);
  });

  test("loses the same datagrams each time", async () => {
    async function delivered(): Promise<string> {
      const { link, send, requests } = await udpRig(() => [], 5);
      const { hit } = link.add({ type: "blackhole", probability: 0.5 });
      for (const letter of "abcdefghijklmnopqrstuvwxyz") send(letter);
      await until(() => requests.length + hit.bytes === 26);
      return requests.join("");
    }
    const letters = await delivered();
    expect(letters).toMatch(/^.{5,21}$/);
    expect(await delivered()).toBe(letters);
  });

  test("draws the same numbers in every version", () => {
    const random = randomStream(42, "plan");
    expect([1, 2, 3, 4].map(() => random.below(1000))).toEqual([768, 699, 624, 386]);
  });
});
