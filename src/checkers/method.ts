import { type History, lastEvent, operationsFor, scenarioOf, trialEvents } from "../core/history.ts";
import { hasFaults, isPhase, type Scenario } from "../core/scenario.ts";
import { faultsIn, type InjectedFault } from "./faults-in.ts";
import { lastTries } from "./operations.ts";
import { hasPhaseHit } from "./promise.ts";

/** Why a scenario's method put the stack to no test. `faults` are those that hit. */
export function whyIdle(history: History, scenario: Scenario, faults: InjectedFault[]): string | undefined {
  const injected = faultsIn(trialEvents(history));
  for (const [index, step] of scenario.method.entries()) {
    if (!isPhase(step) || step.targets.length === 0 || hasPhaseHit(scenario, faults, index)) continue;
    return injected.some((fault) => fault.step.phase === index)
      ? `The faults of "${step.name}" hit no traffic. Send a request that uses their target, as a probe or under during.`
      : `No traffic was seen on the link that "${step.name}" names. List a request that uses it, or give its port.`;
  }
  const hasActed = operationsFor(history, "activity").some(
    ({ part, outcome }) => part === "method" && outcome === "ok",
  );
  return faults.length === 0 && !hasActed ? "Its method has no fault, and no activity that succeeded." : undefined;
}

/** Why what a method's activities did may still have been in place when we gave up. The app is then not to blame. */
export function leftoverIn(history: History): string | undefined {
  const scenario = scenarioOf(history);
  if (!scenario || scenario.rollbacks.length === 0 || scenario.rollback_strategy === "never") return undefined;
  const endId = lastEvent(trialEvents(history), "gave-up")?.id ?? Infinity;
  const activities = lastTries(operationsFor(history, "activity")).filter(({ id }) => id < endId);
  if (!activities.some(({ part }) => part === "method")) return undefined;
  const rollbacks = activities.filter(({ part }) => part === "rollback");
  const failed = rollbacks.find(({ outcome }) => outcome !== "ok");
  if (failed) return `the rollback "${failed.request}" failed, and the stack does not work`;
  if (rollbacks.length > 0) return undefined;
  const remedy = hasFaults(scenario) ? "undo the activities in the method" : "set `rollback_strategy: always`";
  return `the stack does not work, and its rollbacks had yet to run (${remedy}, or set \`rollback_strategy: never\` if it must recover alone)`;
}
