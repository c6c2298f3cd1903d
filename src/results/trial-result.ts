import type { Cause } from "../checkers/cause.ts";
import type { Judgement } from "../checkers/judge.ts";
import type { Config } from "../core/config.ts";
import type { ServiceLog } from "../core/errors.ts";
import type { Failure, Violation } from "../core/failure.ts";
import type { Unconfirmed } from "../core/finding.ts";
import type { Step } from "../core/step.ts";
import type { Trial } from "../core/trial.ts";

/** A failure as the search met it. Only confirmation can make it a finding. */
export type Candidate = Cause & {
  failure: Failure;
  /** The trial's steps up to the one that failed, and before them, all earlier trials on that stack. */
  script: Step[];
  past: Step[];
  /** From the start of the command. */
  firstSeenS: number;
  logs: ServiceLog[];
  trace: string;
  /** It looked like a failure that another trial had shown, so it was not waited out, and proves nothing itself. */
  isCutShort: boolean;
  refusedHosts: string[];
};

export type SeenWeakness = Cause & { violation: Violation; firstSeenS: number };

/** What came of one trial. `weaknesses` are the symptoms that showed again, or that are known or accepted. */
export type TrialResult = {
  trial: Trial;
  judgement: Judgement;
  weaknesses: SeenWeakness[];
  candidate?: Candidate;
  durationS: number;
};

/** What replays and controls made of the candidates of one bug. `script` is the smallest that fails so. */
export type Confirmation = Cause & {
  candidates: Candidate[];
  outcome: "confirmed" | Unconfirmed["why"];
  script: readonly Step[];
  failure: Failure;
  logs: ServiceLog[];
  trace: string;
  replay: { attempted: number; reproduced: number };
};

/** From the first candidate alone. */
export function unconfirmed(
  candidates: Candidate[],
  outcome: Unconfirmed["why"],
  attempted: number = 0,
  reproduced: number = 0,
): Confirmation {
  const { fingerprint, blame, script, failure, logs, trace } = candidates[0]!;
  return { fingerprint, blame, candidates, outcome, script, failure, logs, trace, replay: { attempted, reproduced } };
}

export function isAccepted(accept: Config["accept"], fingerprint: string): boolean {
  return accept.some((accepted) => accepted.fingerprint === fingerprint);
}
