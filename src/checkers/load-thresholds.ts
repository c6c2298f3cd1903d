import { lastEvent, trialEvents } from "../core/history.ts";
import { defineChecker, UNTESTED, violated } from "./checker.ts";
import { brokenPromise, PROMISE_WORDS } from "./promise.ts";

/** A scenario's load meets its thresholds. The figures of one that did not run as asked are not held against the app. */
export const loadThresholds = defineChecker({
  name: "load",
  dimension: "recovers",
  severity: "promise",
  check(history) {
    const report = lastEvent(trialEvents(history), "load-ended")?.report;
    const unmet = report?.problem ? [] : (report?.thresholds.filter(({ met }) => !met) ?? []);
    return unmet.length > 0
      ? violated(
          ...unmet.map(({ rule, found }) => brokenPromise(`the load has ${rule}`, found ? [`Found: ${found}`] : [])),
        )
      : UNTESTED;
  },
  ...PROMISE_WORDS,
});
