import { checkerOf } from "../checkers/index.ts";
import { isOurFailure, type Violation } from "../core/failure.ts";
import type { Step } from "../core/step.ts";
import { smallerScripts } from "../plan/shrink.ts";
import { together } from "./interpreter.ts";
import { type ConfirmContext, hasLastedLongEnough, rerun } from "./rerun.ts";

const MOST_TRIES = 24;
const TRIES_AT_ONCE = 2;

/** The same bug, though perhaps not at the same step. */
export function isAlike(a: Violation, b: Violation | undefined): boolean {
  return (
    b !== undefined && a.victim === b.victim && checkerOf(a).dimension === checkerOf(b).dimension && !isOurFailure(b)
  );
}

/** Runs the script without waiting out the recovery time, and gives it up to the step that failed. Undefined unless it fails alike. */
export async function tryScript(
  confirming: ConfirmContext,
  script: Step[],
  expected: Violation,
): Promise<Step[] | undefined> {
  const onFailing = (violation: Violation, failingForS: number): boolean =>
    isAlike(expected, violation) && hasLastedLongEnough(confirming.pool.context.config, violation, failingForS);
  const { failure, stepsRun } = await rerun(confirming, script, { onFailing });
  return isAlike(expected, failure) ? script.slice(0, stepsRun) : undefined;
}

/** Cuts the script down, by trials and then by steps, for as long as it fails alike. Confirmation then repeats the evidence. */
export async function shrink(confirming: ConfirmContext, script: Step[], expected: Violation): Promise<Step[]> {
  let smallest = script;
  let candidates = smallerScripts(script);
  for (let tries = 0; candidates.length > 0 && tries < MOST_TRIES && confirming.hasTime(); tries += TRIES_AT_ONCE) {
    const tried = await together(
      candidates.splice(0, TRIES_AT_ONCE).map((smaller) => tryScript(confirming, smaller, expected)),
    );
    const smaller = tried.find(Boolean);
    if (smaller) [smallest, candidates] = [smaller, smallerScripts(smaller)];
  }
  return smallest;
}
