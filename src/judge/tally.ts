import type { Action } from "../model/action.ts";
import type { Config } from "../model/config.ts";
import type { ServiceLog } from "../model/errors.ts";
import type { Failure, Miss } from "../model/failure.ts";
import { distinctFaults, firstHit } from "../model/fault-action.ts";
import type { Trial } from "../model/trial.ts";
import { dimensionOf, fingerprintOf } from "./hashes.ts";
import { DIMENSION_OF, type Symptom, type Verdict } from "./verdict.ts";

/** A failure as the search met it. Only confirmation can make it a finding. */
export type Sighting = {
  fingerprint: string;
  failure: Failure;
  /** The trial's actions up to the one that failed, and before them, all earlier trials on that stack. */
  script: Action[];
  history: Action[];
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
  sighting?: Sighting;
  durationS: number;
};

/** Of a walk's many faults, the last is the likeliest cause. A trial that failed before its own first fault was broken by an earlier one. */
export function suspectActions(
  tier: Trial["tier"],
  script: readonly Action[],
  history: readonly Action[],
): readonly Action[] {
  const isReal = (action: Action): boolean => action.kind === "fault" && firstHit([action]) !== "";
  if (tier !== "walk" && distinctFaults(script).length > 0) return script;
  const last = [...history, ...script].findLast(isReal);
  return last ? [last] : [];
}

export function isAccepted(accept: Config["accept"], fingerprint: string): boolean {
  return accept.some((accepted) => accepted.fingerprint === fingerprint);
}

export function missFingerprint(actions: readonly Action[], miss: Miss): string {
  return fingerprintOf(dimensionOf(miss), firstHit(actions), miss.victim);
}

export function symptomFingerprint({ actions }: Trial, { kind, victim }: Symptom): string {
  return fingerprintOf(DIMENSION_OF[kind], firstHit(actions), victim);
}
