import { eventsOf, type History, type Operation, trialEvents } from "../core/history.ts";
import type { Violation } from "../core/failure.ts";
import type { Unconfirmed } from "../core/finding.ts";
import { checkerOf } from "./index.ts";
import { standingFailure } from "./judge.ts";

export const TOO_MANY_REQUESTS = 429;

/** Why a failure is no finding, given its control. Undefined if the control lacks it. `idHere` is the failed operation's id there. */
export function explainedBy(
  control: History,
  failure: Violation,
  idHere: number | undefined,
): Unconfirmed["why"] | undefined {
  const own = standingFailure(control);
  // What comes after the failed operation was sent with the values of a round that had gone wrong.
  if (
    !own ||
    (own.operation !== undefined && idHere !== undefined && own.operation > idHere && own.victim !== failure.victim)
  )
    return undefined;
  // It is answered where the faults left no answer. All of its writes went through, and may have spent a quota or filled a page.
  const isAnswered = (violation: Violation): boolean => violation.data !== undefined || (violation.status ?? 500) < 500;
  const isUnansweredToo = (control.events[idHere ?? -1] as Operation | undefined)?.outcome === "unknown";
  if (isAnswered(own) && !isAnswered(failure) && !isUnansweredToo) return undefined;
  if (own.status === TOO_MANY_REQUESTS) return "rate_limited";
  const isRepeat =
    own.status !== undefined &&
    !own.data &&
    isAnswered(own) &&
    eventsOf(trialEvents(control), "operation").some(({ answer }) => answer === "dropped");
  return isRepeat && (control.events[own.operation!] as Operation).role === "write"
    ? "write_in_doubt"
    : "needs_no_fault";
}

/** The same violation in the control, of a promise or a weakness. */
export function sameIn(control: History, violation: Violation): Omit<Violation, "checker"> | undefined {
  const verdict = checkerOf(violation).check(control);
  const isWeakness = checkerOf(violation).severity === "weakness";
  return verdict.status === "violated"
    ? verdict.violations.find(({ victim }) => isWeakness || victim === violation.victim)
    : undefined;
}
