import * as fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../../src/checkers/judge.ts";
import { traceFile } from "../../src/commands/trace-text.ts";
import type { Result } from "../../src/core/result.ts";
import { concluded } from "../../src/results/conclude.ts";
import { merge } from "../../src/results/merge.ts";
import { outcomeOf } from "../../src/results/outcome.ts";
import { storedRunOf } from "../../src/results/run-state.ts";
import { simulate } from "./run.ts";
import { BUGS, shop } from "./shop.ts";

const APPS = Number(process.env.LAW_APPS ?? 6);
const SEED = Number(process.env.LAW_SEED ?? 1);

const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const rarely = (value) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

const apps = await fc.sample(
  fc.record({
    traits: fc.record({
      pageSize: rarely(between(5, 40)),
      expiryS: rarely(between(3, 90)),
      quota: rarely(fc.record({ orders: between(12, 60), windowS: between(1, 20) })),
      breakerS: rarely(between(1, 20)),
      session: maybe(fc.constantFrom("cookie", "token")),
      forgetsSessions: rarely(fc.constant(true)),
      periodS: rarely(between(2, 300)),
      failover: rarely(fc.constant(true)),
      worker: rarely(fc.constant(true)),
      check: rarely(fc.constant(true)),
      bootMs: between(20, 3000),
    }),
    bug: fc.constantFrom(...BUGS),
    seed: between(1, 1000),
  }),
  { seed: SEED, numRuns: APPS, unbiased: true },
);

function verdictOf({ status, score, findings, weaknesses }: Result) {
  const causes = (items) => items.map(({ fingerprint }) => fingerprint).toSorted();
  return { status, score, findings: causes(findings), weaknesses: causes(weaknesses) };
}

test.each(apps.map((app) => [JSON.stringify(app), app]))(
  "the laws hold for %s",
  async (_, { traits, bug, seed }: any) => {
    // No time limit may decide which trials run.
    const run = (bugs, lanes, options?) => simulate(shop(traits, bugs, { seed, lanes, max_time: "10h" }), options);
    const [sound, broken] = [await run([], 8), await run([bug], 8)];

    expect(sound.result, "a sound app gets no finding").toMatchObject({ status: "passed", findings: [] });
    expect(broken.result.findings, "a planted bug never passes").not.toEqual([]);
    expect(broken.result.status).toBe("failed");

    const shards = [
      (await run([bug], 1, { shard: { index: 1, count: 2 } })).result,
      (await run([bug], 3, { shard: { index: 2, count: 2 } })).result,
    ];
    expect(verdictOf(concluded(merge(shards as any), undefined)), "lanes and shards change no result").toEqual(
      verdictOf(broken.result),
    );

    for (const trace of [...sound.traces.values(), ...broken.traces.values()]) {
      const stored = JSON.parse(traceFile(trace).text);
      const { action_index: _index, action_name: _name, ...failure } = stored.failure ?? {};
      const again = judge({ ...stored.history, scenarios: stored.compose.scenarios }).failure ?? {};
      expect(again, "a stored trace gives its verdict again").toEqual(failure);
    }

    const whole = storedRunOf(broken.state, String);
    for (const { fingerprint } of broken.result.findings) {
      const confirmations = whole.confirmations.filter(({ failure }) => failure.fingerprint !== fingerprint);
      expect(
        outcomeOf({ ...whole, confirmations }).score,
        "one more finding never raises the score",
      ).toBeGreaterThanOrEqual(broken.result.score!);
    }
    expect(broken.result.score).toBeLessThan(sound.result.score!);
  },
  300_000,
);
