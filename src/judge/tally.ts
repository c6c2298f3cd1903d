import type { Step } from "../model/action.ts";
import type { Config } from "../model/config.ts";
import type { ServiceLog } from "../model/errors.ts";
import type { Failure, Violation } from "../model/failure.ts";
import { distinctFaults, firstHit } from "../model/fault-action.ts";
import type { Trial } from "../model/trial.ts";
import { dimensionOf, fingerprintOf } from "./hashes.ts";
import { DIMENSION_OF, type Symptom, type Verdict } from "./verdict.ts";

/** A failure as the search met it. Only confirmation can make it a finding. */
export type Candidate = {
  fingerprint: string;
  failure: Failure;
  /** The trial's actions up to the one that failed, and before them, all earlier trials on that stack. */
  script: Step[];
  history: Step[];
  /** From the start of the script to the first failed attempt. */
  leadS: number;
  /** From the start of the command. */
  firstSeenS: number;
  logs: ServiceLog[];
  trace: string;
  /** It looked like a failure that another trial had shown, so it was not waited out, and proves nothing itself. */
  isCutShort: boolean;
};

/** What came of one trial. */
export type Tally = {
  trial: Trial;
  verdict: Verdict;
  /** The symptoms that showed again in a second run, or that are accepted. */
  weaknesses: (Symptom & { firstSeenS: number })[];
  sighting?: Candidate;
  durationS: number;
};

/** Of a walk's many faults, the last is the likeliest cause. A trial that failed before its own first fault was broken by an earlier one. */
export function suspectActions(
  tier: Trial["tier"],
  script: readonly Step[],
  history: readonly Step[],
): readonly Step[] {
  const isReal = (action: Step): boolean => action.kind === "fault" && firstHit([action]) !== "";
  if (tier !== "walk" && distinctFaults(script).length > 0) return script;
  const last = [...history, ...script].findLast(isReal);
  return last ? [last] : [];
}

export function isAccepted(accept: Config["accept"], fingerprint: string): boolean {
  return accept.some((accepted) => accepted.fingerprint === fingerprint);
}

export function missFingerprint(actions: readonly Step[], miss: Violation): string {
  return fingerprintOf(dimensionOf(miss), firstHit(actions), miss.victim);
}

export function symptomFingerprint({ actions }: Trial, { kind, victim }: Symptom): string {
  return fingerprintOf(DIMENSION_OF[kind], firstHit(actions), victim);
}
