import { eventsOf, trialEvents } from "../core/history.ts";
import { defineChecker, UNTESTED, violated } from "./checker.ts";

/** The steps could be carried out. If not, the trial says nothing of the app. */
export const runnable = defineChecker({
  name: "runnable",
  dimension: "recovers",
  severity: "failure",
  check(history) {
    const errors = eventsOf(trialEvents(history), "error");
    return errors.length > 0
      ? violated(...errors.map(({ kind, message, evidence }) => ({ kind, message, evidence, victim: "" })))
      : UNTESTED;
  },
  outcome: ({ message }) => message,
  advice: () => "",
});
