import { type History, operationsFor } from "../core/history.ts";
import { defineChecker, HELD, UNTESTED } from "./checker.ts";
import { dataAdvice } from "./durability.ts";
import { violationOf } from "./operations.ts";

/** The config's checks, and a scenario's, hold once the stack has recovered. */
export const checks = defineChecker({
  name: "checks",
  dimension: "keeps_data",
  severity: "failure",
  check: (history) => violationOf(history, "failed_check") ?? (checksRun(history) > 0 ? HELD : UNTESTED),
  outcome: ({ victim }) => `the check "${victim}" fails`,
  advice: (_, faults) =>
    faults.hasRebooted || faults.hasBurst || faults.has("pause-caller")
      ? dataAdvice(faults)
      : "Work that had been done was probably done again, or only half of it was. Give retried calls an idempotency key, and write related records in one transaction.",
});

export function checksRun(history: History): number {
  return operationsFor(history, "check", "read-back", "integrity").filter(
    ({ outcome, role, purpose }) => outcome === "ok" && (role === "check" || purpose === "integrity"),
  ).length;
}
