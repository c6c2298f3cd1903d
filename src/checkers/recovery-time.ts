import { scenarioOf } from "../core/history.ts";
import { defineChecker, UNTESTED, violated } from "./checker.ts";
import { failingProbe, marksOf, probeRecoveries } from "./probes.ts";
import { brokenPromise, PROMISE_WORDS } from "./promise.ts";

/** A scenario's probes are back in their bands within the time that it promises. */
export const recoveryTime = defineChecker({
  name: "recovery_time",
  dimension: "recovers",
  severity: "promise",
  check(history) {
    const promisedS = scenarioOf(history)?.post.recovers_within;
    if (promisedS === undefined || marksOf(history).postEnd === undefined || failingProbe(history)) return UNTESTED;
    const evidence = probeRecoveries(history)
      .filter(({ recoveryS }) => (recoveryS ?? Infinity) > promisedS)
      .map(({ recoveryS, log: { probe } }) =>
        recoveryS === null
          ? `"${probe.name}" answers, but never came back to its usual latency`
          : `"${probe.name}" recovered ${recoveryS}s after the heal`,
      );
    return evidence.length > 0
      ? violated(brokenPromise(`the probes recover within ${promisedS}s`, evidence))
      : UNTESTED;
  },
  ...PROMISE_WORDS,
});
