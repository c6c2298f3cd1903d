import * as fc from "fast-check";
import { expect, test } from "vitest";
import { distinctFaults, targetsOf } from "../../src/core/fault-step.ts";
import { packageOf } from "../../src/faults/index.ts";
import { groupByTrial, likelyPasts, smallerScripts } from "../../src/plan/shrink.ts";
import { planOf } from "./shop.ts";

const { trials } = planOf();
const scripts = fc
  .shuffledSubarray(trials, { minLength: 1, maxLength: 6 })
  .map((some) => some.flatMap(({ actions }) => actions));

test("a smaller script is shorter or has one simpler fault, keeps its order, has a fault, and still ends in recovery", async () => {
  await fc.assert(
    fc.property(scripts, (script) => {
      for (const smaller of smallerScripts(script)) {
        const kept = new Set(smaller);
        if (smaller.length < script.length) expect(script.filter((action) => kept.has(action))).toEqual(smaller);
        else {
          const at = script.findIndex((action) => !kept.has(action));
          expect(smaller).toEqual(script.with(at, { ...script[at], name: packageOf(script[at]).simpler }));
          expect(packageOf(smaller[at]).simpler).toBeUndefined();
        }
        expect(distinctFaults(smaller)).not.toEqual([]);
        expect(smaller.at(-1).name).toBe("recover");
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("the last trial is tried as a failure's past before the whole history, and none twice", () => {
  const [first, second] = trials.map(({ actions }) => actions);
  expect(likelyPasts([])).toEqual([]);
  expect(likelyPasts(first)).toEqual([first]);
  expect(likelyPasts([...first, ...second])).toEqual([second, [...first, ...second]]);
});

test("shrinking ends at the one fault that matters", async () => {
  await fc.assert(
    fc.property(scripts, fc.nat(), (script, pick) => {
      const faults = distinctFaults(script);
      const culprit = faults[pick % faults.length];
      const shrunk = (actions) => {
        const smaller = smallerScripts(actions).find((candidate) => candidate.includes(culprit));
        return smaller ? shrunk(smaller) : actions;
      };
      expect(distinctFaults(shrunk(script))).toHaveLength(1);
      expect(targetsOf(shrunk(script))).toEqual(targetsOf([culprit]));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a trial that ran twice in a row counts as two", () => {
  const [{ actions }] = trials;
  expect(groupByTrial([...actions, ...actions])).toEqual([actions, actions]);
});
