import { faultTarget } from "../core/fault-step.ts";
import { eventsOf, type History, lastEvent, scenarioOf, trialEvents } from "../core/history.ts";
import { isOurFailure, type Violation } from "../core/failure.ts";
import { type Dimension, DIMENSIONS } from "../core/finding.ts";
import { scenarioTarget } from "../core/scenario.ts";
import { causeOf } from "./cause.ts";
import type { Checker, Verdict } from "./checker.ts";
import { checksRun } from "./checks.ts";
import { writesReadBack } from "./durability.ts";
import { faultsThatHit } from "./faults-in.ts";
import { CHECKERS } from "./index.ts";
import { leftoverIn, whyIdle } from "./method.ts";

/** What the checkers make of the last trial of a history. */
export type Judgement = {
  /** The gravest violation that is not accepted, or else the gravest. */
  failure?: Violation;
  /** The outside hosts that a service needed in order to start again, and that we refused. The failure may be our doing. */
  refusedHosts: string[];
  /** Bad behaviour under a fault, seen once. */
  symptoms: Violation[];
  /** The targets that were put to the test, and the services and links that the faults hit. A scenario is its own target. */
  targets: string[];
  reached: string[];
  /** Why a scenario earns nothing. */
  idle?: string;
  faultsInjected: number;
  /** The dimensions in which some checker held, and none was violated or could not tell. */
  held: Dimension[];
  writesReadBack: number;
  checksRun: number;
};

/** What recovery is waiting for, if anything. */
export function standingFailure(history: History): Violation | undefined {
  for (const checker of CHECKERS) {
    const [first] = checker.severity === "failure" ? violationsIn(checker, checker.check(history)) : [];
    if (first) return first;
  }
  return undefined;
}

export function judge(history: History): Judgement {
  const verdicts = CHECKERS.map((checker) => ({ checker, verdict: checker.check(history) }));
  const found = (severity: Checker["severity"]): Violation[] =>
    verdicts.flatMap(({ checker, verdict }) => (checker.severity === severity ? violationsIn(checker, verdict) : []));
  const failure = gravest(history, found("failure")[0], found("promise"));
  const scenario = scenarioOf(history);
  const faults = faultsThatHit(history);
  const reached = [...new Set(faults.map(({ step }) => faultTarget(step)!))];
  const idle = scenario && whyIdle(history, scenario, faults);
  const targets =
    idle || failure?.kind === "scenario_aborted" ? [] : scenario ? [scenarioTarget(scenario.name)] : reached;
  const hasHeld = (dimension: Dimension): boolean => {
    const statuses = verdicts
      .filter(({ checker }) => checker.dimension === dimension)
      .map(({ verdict }) => verdict.status);
    // A recovery that failed has left its later steps untaken.
    if (failure && (dimension === "recovers" || (dimension === "keeps_data" && failure.kind !== "broken_expectation")))
      return false;
    return statuses.includes("held") && !statuses.includes("violated") && !statuses.includes("unknown");
  };
  const isTested = targets.length > 0;
  return {
    failure,
    refusedHosts:
      failure && !failure.data ? eventsOf(trialEvents(history), "host-refused").map(({ host }) => host) : [],
    symptoms: isTested ? found("weakness") : [],
    targets,
    reached: isTested ? reached : [],
    idle,
    faultsInjected: faults.length,
    held: isTested ? DIMENSIONS.filter(hasHeld) : [],
    writesReadBack: isTested ? writesReadBack(history) : 0,
    checksRun: isTested ? checksRun(history) : 0,
  };
}

function violationsIn({ name }: Checker, verdict: Verdict): Violation[] {
  return verdict.status === "violated" ? verdict.violations.map((violation) => ({ checker: name, ...violation })) : [];
}

/** A trace ends in one failure, and one that would not count must not hide one that does. */
function gravest(history: History, standing: Violation | undefined, promises: Violation[]): Violation | undefined {
  const leftover = standing && !standing.data && !isOurFailure(standing) ? leftoverIn(history) : undefined;
  const all = leftover
    ? [
        ...promises,
        {
          checker: "runnable",
          kind: "scenario_aborted",
          message: leftover,
          evidence: [standing!.message, ...standing!.evidence],
          victim: "",
        },
      ]
    : [...(standing ? [standing] : []), ...promises];
  const isAccepted = (violation: Violation): number =>
    Number(history.accepted.includes(causeOf(history, violation).fingerprint));
  const [first, ...others] = all.toSorted((a, b) => isAccepted(a) - isAccepted(b));
  const hints = lastEvent(trialEvents(history), "gave-up")?.hints ?? [];
  return (
    first && { ...first, evidence: [...first.evidence, ...hints, ...others.map(({ message }) => `Also, ${message}`)] }
  );
}
