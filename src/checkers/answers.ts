import { defineChecker, UNTESTED } from "./checker.ts";
import { violationOf } from "./operations.ts";

/** A request that works again gives the right answer. */
export const answers = defineChecker({
  name: "answers",
  dimension: "keeps_data",
  severity: "failure",
  check: (history) => violationOf(history, "wrong_value") ?? UNTESTED,
  outcome: ({ victim }) => `"${victim}" gives a wrong answer`,
  advice: () =>
    "A late or cut-off reply was probably taken for a whole one, or for another's. Drop a connection after a time-out, and check that each reply is complete.",
});
