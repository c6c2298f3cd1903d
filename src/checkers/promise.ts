import type { Violation } from "../core/failure.ts";
import { isPhase, type Scenario } from "../core/scenario.ts";
import type { FaultStep } from "../core/step.ts";
import type { Checker } from "./checker.ts";
import type { InjectedFault } from "./faults-in.ts";

export const PROMISE_WORDS: Pick<Checker, "outcome" | "advice"> = {
  outcome: ({ message }) => message,
  advice: () =>
    "The scenario promises more than the stack gives. Mend what the evidence points to, or change the promise.",
};

/** The claim is the victim, so that two promises about one request are two findings. */
export function brokenPromise(claim: string, evidence: string[]): Omit<Violation, "checker"> {
  return { kind: "broken_expectation", message: `this does not hold: ${claim}`, evidence, victim: claim };
}

/** A fault that one phase hands on to the next stays in place, and so is injected only for the first. */
export function hasPhaseHit({ method }: Scenario, faults: InjectedFault[], step: number): boolean {
  const phase = method[step];
  const isHandedOn = ({ name, params, phase: own = 0 }: FaultStep): boolean =>
    own < step &&
    phase !== undefined &&
    isPhase(phase) &&
    phase.targets.some(
      (strike) => "service" in strike && strike.service === params.service && strike.faults[0]?.type === name,
    );
  return faults.some((fault) => fault.hasHit && (fault.step.phase === step || isHandedOn(fault.step)));
}
