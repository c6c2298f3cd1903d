import type { PlannedTrial, StoredConfirmation, StoredCandidate, StoredTrial } from "../core/stored-run.ts";
import type { Finding, Unconfirmed } from "../core/finding.ts";
import type { TrialOutcome } from "../core/result.ts";
import { isEssential } from "../core/trial.ts";

/** A trial that ran. */
export type TrialRun = PlannedTrial & StoredTrial;

/** The bug that a trial's failure turned out to be, and what that trial proves of it. */
export type Grouping = { fingerprint: string; outcome: Extract<TrialOutcome, "finding" | "same_bug" | "unconfirmed"> };

/** `groupings` are by the trial's id. */
export type Grouped = { findings: Finding[]; unconfirmed: Unconfirmed[]; groupings: Map<string, Grouping> };

type Failed = TrialRun & { candidate: StoredCandidate };
/** `isRenamed`: shrinking gave it another fingerprint than it was seen under. */
type Confirmed = { finding: Finding; isRenamed: boolean };

/** Shards may decide differently on one bug. A failure that nobody replayed outweighs one that did not come back. */
const WEIGHTIEST_FIRST = ["confirmed", "needs_no_fault", "no_time", "not_reproduced"];

/** One finding for each confirmed bug. Shrinking can show that two groups of candidates are one bug. `tried` is in plan order. */
export function groupStoredCandidates(tried: TrialRun[], confirmations: StoredConfirmation[]): Grouped {
  const failed = tried.filter((trial): trial is Failed => trial.candidate !== null);
  const groups = Map.groupBy(failed, ({ candidate }) => candidate.fingerprint);
  const confirmationsOf = Map.groupBy(confirmations, ({ seen_as }) => seen_as);
  const confirmed: Confirmed[] = [];
  const doubts: Unconfirmed[] = [];
  const groupings = new Map<string, Grouping>();
  for (const seenAs of new Set([...groups.keys(), ...confirmationsOf.keys()])) {
    const [outcome] = (confirmationsOf.get(seenAs) ?? []).map(({ failure }) => failure).toSorted(byWeight);
    if (!outcome) continue;
    const group = groups.get(seenAs) ?? [];
    const proofs = proofsIn(group);
    const isRenamed = outcome.fingerprint !== seenAs;
    // A trial with one target that failed alike, for its full time, shows the same bug there, unless shrinking put the blame elsewhere.
    const alike = [...proofs]
      .map(({ candidate }) => candidate.targets)
      .filter((targets) => targets.length === 1 && !isRenamed);
    const failure = widened(
      outcome,
      alike.flat(),
      group.map(({ candidate }) => candidate.first_seen_s),
    );
    const { fingerprint } = failure;
    for (const trial of group) {
      const isDoubtful = "why" in failure || trial.candidate.is_excused;
      groupings.set(trial.id, {
        fingerprint,
        outcome: isDoubtful ? "unconfirmed" : proofs.has(trial) ? "finding" : "same_bug",
      });
    }
    if ("why" in failure) doubts.push(failure);
    else confirmed.push({ finding: failure, isRenamed });
  }
  const findings = Map.groupBy(confirmed, ({ finding }) => finding.fingerprint);
  return {
    findings: [...findings.values()].map(united),
    unconfirmed: doubts.filter(({ fingerprint }) => !findings.has(fingerprint)),
    groupings,
  };
}

/**
 * The search cuts a trial that is not essential short if it has met the bug already, which depends on lanes and shards.
 * So that the result does not, such a trial is proof only if it is the first in the plan.
 */
function proofsIn(group: Failed[]): Set<Failed> {
  const waitedOut = group.filter(({ candidate }) => !candidate.is_cut_short && !candidate.is_excused);
  return new Set(waitedOut.filter(({ tier }, index) => index === 0 || isEssential(tier)));
}

function byWeight(a: Finding | Unconfirmed, b: Finding | Unconfirmed): number {
  const place = (failure: Finding | Unconfirmed): number => {
    const index = WEIGHTIEST_FIRST.indexOf("why" in failure ? failure.why : "confirmed");
    return index < 0 ? WEIGHTIEST_FIRST.length : index;
  };
  return place(a) - place(b);
}

/**
 * One finding from all confirmations of a bug, with the trace that came back most often. Those that were seen under
 * another name add no target: their scripts come from a lane's history, which depends on the machine's speed.
 */
function united(confirmed: Confirmed[]): Finding {
  const [surest] = confirmed.toSorted(
    (a, b) =>
      Number(b.finding.dimension === "keeps_data") - Number(a.finding.dimension === "keeps_data") ||
      b.finding.replay.reproduced - a.finding.replay.reproduced ||
      Number(a.isRenamed) - Number(b.isRenamed),
  );
  return widened(
    surest!.finding,
    confirmed.flatMap(({ finding, isRenamed }) => (isRenamed ? [] : finding.targets)),
    confirmed.map(({ finding }) => finding.first_seen_s),
  );
}

function widened<T extends Finding | Unconfirmed>(failure: T, targets: string[], seenAtS: number[]): T {
  return {
    ...failure,
    targets: [...new Set([...failure.targets, ...targets])],
    first_seen_s: seenAtS.reduce((first, atS) => Math.min(first, atS), failure.first_seen_s),
  };
}
