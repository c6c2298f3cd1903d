import type { EventOf, History } from "../core/history.ts";
import type { Violation } from "../core/failure.ts";
import type { Dimension } from "../core/finding.ts";

export type Verdict =
  { status: "held" | "unknown" | "untested" } | { status: "violated"; violations: Omit<Violation, "checker">[] };

/** A pure function from a history to a verdict on its last trial, with the words for what it finds. */
export type Checker = {
  name: string;
  dimension: Dimension;
  /**
   * Recovery waits for a `failure` to pass, and one that does not becomes a finding. So does a broken `promise`, which no
   * waiting mends. A `weakness` is bad behaviour under a fault, and counts when it is seen twice.
   */
  severity: "failure" | "promise" | "weakness";
  check(history: History): Verdict;
  /** What follows "When db is killed," in a title. */
  outcome(violation: Violation): string;
  advice(violation: Violation, faults: FaultFacts): string;
  /** Of a weakness that time alone can cause. It counts only if the control lacks it. */
  needsControl?: boolean;
};

/** What advice may go by. */
export type FaultFacts = {
  has(...names: string[]): boolean;
  hasRebooted: boolean;
  isColdStart: boolean;
  hasBurst: boolean;
};

export function defineChecker(checker: Checker): Checker {
  return checker;
}

export const HELD: Verdict = { status: "held" };
export const UNKNOWN: Verdict = { status: "unknown" };
export const UNTESTED: Verdict = { status: "untested" };

export function violated(...violations: Omit<Violation, "checker">[]): Verdict {
  return { status: "violated", violations };
}

/** An operation that missed an expectation, as a violation. */
export function mismatchOf({ id, request, status, mismatch }: EventOf<"operation">): Omit<Violation, "checker"> {
  return { ...mismatch!, victim: request, operation: id, status };
}
