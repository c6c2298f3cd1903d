import { dimensionOf } from "../judge/hashes.ts";
import type { Action } from "../model/action.ts";
import { type Failure, type Miss, USAGE_KINDS } from "../model/failure.ts";
import { smallerScripts } from "../plan/shrink.ts";
import { hasLastedLongEnough, type Inquiry, rerun, together } from "./rerun.ts";

const MOST_PROBES = 24;
const PROBES_AT_ONCE = 2;

/** A script, and how long it ran before it began to fail. */
export type Lead = { script: Action[]; leadS: number };

/** The same bug, though perhaps not at the same action. */
export function isAlike(a: Miss, b: Miss | undefined): boolean {
  return (
    b !== undefined &&
    !b.excuse &&
    !USAGE_KINDS.includes(b.kind) &&
    a.victim === b.victim &&
    dimensionOf(a) === dimensionOf(b)
  );
}

/**
 * The control was answered where the faults left no answer. Its wrong data is then another matter: all of its writes went
 * through, and may have filled a first page.
 */
export function hasGotPast(control: Failure, failure: Failure): boolean {
  const isOnTheWay = control.victim === failure.victim || ["service_down", "readiness_timeout"].includes(failure.kind);
  return control.data !== undefined && !failure.data && control.action_index >= failure.action_index && isOnTheWay;
}

/** Runs the script without waiting out the recovery time. Undefined unless it fails like `miss`. */
export async function probe(inquiry: Inquiry, script: Action[], miss: Miss): Promise<Lead | undefined> {
  const { workshop } = inquiry;
  const onMiss = (seen: Miss, failingForS: number): boolean =>
    isAlike(miss, seen) && hasLastedLongEnough(workshop.rules.config, seen, failingForS);
  const { failure, leadS } = await rerun(inquiry, script, { onMiss });
  return isAlike(miss, failure)
    ? { script: script.slice(0, failure!.action_index - workshop.prelude.length + 1), leadS }
    : undefined;
}

/** Cuts the script down, by trials and then by actions, for as long as it fails alike. Confirmation then repeats the evidence. */
export async function shrink(inquiry: Inquiry, from: Lead, miss: Miss): Promise<Lead> {
  let smallest = from;
  let candidates = smallerScripts(from.script);
  for (let probes = 0; candidates.length > 0 && probes < MOST_PROBES && inquiry.hasTime(); probes += PROBES_AT_ONCE) {
    const smaller = (
      await together(candidates.splice(0, PROBES_AT_ONCE).map((script) => probe(inquiry, script, miss)))
    ).find(Boolean);
    if (smaller) [smallest, candidates] = [smaller, smallerScripts(smaller.script)];
  }
  return smallest;
}
