import type { FormerFinding, RunHistory, Standing } from "../core/run-history.ts";
import type { Result, TrialOutcome, TrialReport } from "../core/result.ts";
import { linkName } from "../core/target.ts";
import type { Tier } from "../core/trial.ts";

export type Compared = Pick<
  Result,
  "seed" | "fingerprint_format" | "links" | "trial_reports" | "findings" | "unconfirmed" | "accepted"
>;
export type Comparison = Pick<RunHistory, "standings" | "newly_failing" | "fixed" | "not_retested">;
type Shown = Pick<TrialReport, "id" | "tier" | "outcome" | "fingerprints">;
/** As much of a run as it takes to tell later whether its findings are fixed. */
export type Earlier = Pick<Result, "seed" | "fingerprint_format"> & {
  findings: FormerFinding[];
  trial_reports: Shown[];
};

/** The trial ran, and what came of it is known. */
const SETTLED: TrialOutcome[] = ["passed", "weakness", "finding", "same_bug", "accepted"];
/** A weakness is about the time of the fault, and a finding about the time after it. */
const RECOVERED: TrialOutcome[] = ["passed", "weakness"];

/** Their trials follow from the stack's links and traffic, and not from a seed or the user's files. */
const DERIVED: Tier[] = ["core", "timed", "single", "combined"];

/** Marks each finding of either run by what the other run really tested. */
export function compare(run: Compared, base: Compared): Comparison {
  const [baseTrials, showingInRun] = [trialsByKey(base), trialsShowing(run.trial_reports)];
  const [inBase, isAdded, passed] = [matcher(run, base), addedSince(base), passedOnBase(base, run.seed)];

  const standing = (fingerprint: string): Standing => {
    const match = inBase(fingerprint);
    if (match) return match === "seen" ? "known" : "unreached";
    const isNew = (trial: TrialReport): boolean => {
      const there = baseTrials.get(keyOf(trial, run));
      return there ? SETTLED.includes(there.outcome) : isAdded(trial);
    };
    return showingInRun.get(fingerprint)?.some(isNew) ? "new" : "unreached";
  };
  return {
    standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, standing(fingerprint)])),
    newly_failing: run.findings.flatMap(({ fingerprint }) =>
      (showingInRun.get(fingerprint) ?? [])
        .filter(({ id }) => passed.has(id))
        .map(({ id }) => ({ trial: id, fingerprint })),
    ),
    ...formerFindings(run, base),
  };
}

/** The ids of the trials that passed on the base, and are the same trials in a run with this seed. */
export function passedOnBase(base: Pick<Result, "seed" | "trial_reports" | "accepted">, seed: number): Set<string> {
  const same = base.trial_reports.filter((trial) => keyOf(trial, base) === keyOf(trial, { seed }));
  return new Set(same.filter((trial) => hasRecovered(trial, base)).map(({ id }) => id));
}

/** What became of an earlier run's findings that this run does not have. */
export function formerFindings(run: Compared, earlier: Earlier): Pick<Comparison, "fixed" | "not_retested"> {
  const [inRun, runTrials, showing] = [matcher(earlier, run), trialsByKey(run), trialsShowing(earlier.trial_reports)];
  const isFixed = ({ fingerprint }: FormerFinding): boolean => {
    // A fix may take an exchange away, and with it a trial. One that was only cut short back then proved nothing there.
    const here = (showing.get(fingerprint) ?? [])
      .filter(({ outcome }) => outcome === "finding")
      .flatMap((trial) => runTrials.get(keyOf(trial, earlier)) ?? []);
    return here.length > 0 && here.every((trial) => hasRecovered(trial, run)) && inRun(fingerprint) !== "doubted";
  };
  const gone = earlier.findings
    .filter(({ fingerprint }) => inRun(fingerprint) !== "seen")
    .map(({ fingerprint, title, target }) => ({ fingerprint, title, target }));
  return { fixed: gone.filter(isFixed), not_retested: gone.filter((finding) => !isFixed(finding)) };
}

/**
 * Whether `other` has a finding of `own`: as a finding or accepted, or only as unconfirmed. Fingerprints of two formats
 * have nothing in common, so between those it is whatever the same trials showed.
 */
function matcher(own: Earlier, other: Compared): (fingerprint: string) => "seen" | "doubted" | undefined {
  const [showing, otherTrials] = [trialsShowing(own.trial_reports), trialsByKey(other)];
  const seen = [...other.findings, ...other.accepted.filter(({ title }) => title !== null)];
  return (fingerprint) => {
    const names =
      own.fingerprint_format === other.fingerprint_format
        ? [fingerprint]
        : (showing.get(fingerprint) ?? []).map((trial) => otherTrials.get(keyOf(trial, own))?.fingerprints[0]);
    const isIt = (item: { fingerprint: string }): boolean => names.includes(item.fingerprint);
    return seen.some(isIt) ? "seen" : other.unconfirmed.some(isIt) ? "doubted" : undefined;
  };
}

/** A trial with an accepted failure and a weakness counts as a weakness, though it did not recover. */
function hasRecovered({ outcome, fingerprints: [first] }: Shown, { accepted }: Pick<Result, "accepted">): boolean {
  return RECOVERED.includes(outcome) && !accepted.some(({ fingerprint }) => fingerprint === first);
}

/**
 * Whether a trial that the base did not plan is owed to a change in the stack: its target is new, or the base ran every
 * trial of that fault on that target, and this one is for a further request or exchange.
 */
function addedSince({ links, trial_reports: trials }: Compared): (trial: TrialReport) => boolean {
  const targets = new Set([
    ...links.flatMap((link) => [linkName(link), link.from, link.to]),
    ...trials.map(({ target }) => target),
  ]);
  const familyOf = ({ tier, target, fault }: TrialReport): string => JSON.stringify([tier, target, fault]);
  const families = Map.groupBy(trials, familyOf);
  const hasExplored = trials.some(({ tier }) => DERIVED.includes(tier));
  return (trial) =>
    hasExplored &&
    DERIVED.includes(trial.tier) &&
    (!targets.has(trial.target) ||
      (families.get(familyOf(trial))?.every(({ outcome }) => outcome !== "not_run") ?? false));
}

/** A walk's id is its number, so under another seed it is another trial. */
function keyOf({ id, tier }: Shown, { seed }: { seed: number }): string {
  return tier === "walk" ? `${id} / seed ${seed}` : id;
}

function trialsByKey(run: Compared): Map<string, TrialReport> {
  return new Map(run.trial_reports.map((trial) => [keyOf(trial, run), trial]));
}

/** A failed trial lists its failure first. */
function trialsShowing<Trial extends Shown>(trials: Trial[]): Map<string | undefined, Trial[]> {
  const failed = trials.filter(({ outcome }) => outcome === "finding" || outcome === "same_bug");
  return Map.groupBy(failed, ({ fingerprints }) => fingerprints[0]);
}
