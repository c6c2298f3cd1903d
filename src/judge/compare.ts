import type { FormerFinding, History, Standing } from "../model/history.js";
import { groupBy } from "../model/group.js";
import type { Result, TrialOutcome, TrialReport } from "../model/result.js";
import { linkName } from "../model/target.js";

export type Compared = Pick<Result, "seed" | "links" | "trial_reports" | "findings" | "unconfirmed" | "accepted">;
export type Comparison = Pick<History, "standings" | "fixed" | "not_retested">;

/** The trial ran, and what came of it is known. */
const SETTLED: TrialOutcome[] = ["passed", "weakness", "finding", "same_bug", "accepted"];
/** A weakness is about the time of the fault, and a finding about the time after it. */
const RECOVERED: TrialOutcome[] = ["passed", "weakness"];

/** Marks each finding of either run by what the other run really tested. */
export function compare(run: Compared, base: Compared): Comparison {
  const [inRun, inBase] = [seenIn(run), seenIn(base)];
  const [runTrials, baseTrials] = [trialsByKey(run), trialsByKey(base)];
  const [showingInRun, showingInBase] = [trialsShowing(run), trialsShowing(base)];
  const isAdded = addedSince(base);

  const standing = (fingerprint: string): Standing => {
    if (inBase.has(fingerprint)) return "known";
    if (isDoubted(base, fingerprint)) return "unreached";
    const isNew = (trial: TrialReport): boolean => {
      const there = baseTrials.get(keyOf(trial, run));
      return there ? SETTLED.includes(there.outcome) : isAdded(trial);
    };
    return showingInRun.get(fingerprint)?.some(isNew) ? "new" : "unreached";
  };
  const isFixed = ({ fingerprint }: FormerFinding): boolean => {
    // A fix may take an exchange away, and with it a trial. One that was only cut short in the base proved nothing there.
    const here = (showingInBase.get(fingerprint) ?? [])
      .filter(({ outcome }) => outcome === "finding")
      .flatMap((trial) => runTrials.get(keyOf(trial, base)) ?? []);
    return here.length > 0 && here.every(({ outcome }) => RECOVERED.includes(outcome)) && !isDoubted(run, fingerprint);
  };
  const gone = base.findings
    .filter(({ fingerprint }) => !inRun.has(fingerprint))
    .map(({ fingerprint, title, target }) => ({ fingerprint, title, target }));
  return {
    standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, standing(fingerprint)])),
    fixed: gone.filter(isFixed),
    not_retested: gone.filter((finding) => !isFixed(finding)),
  };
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
  const families = groupBy(trials, familyOf);
  return (trial) =>
    ["core", "timed", "single", "combined"].includes(trial.tier) &&
    (!targets.has(trial.target) ||
      (families.get(familyOf(trial))?.every(({ outcome }) => outcome !== "not_run") ?? false));
}

/** A walk's id is its number, so under another seed it is another trial. */
function keyOf({ id, tier }: TrialReport, { seed }: Compared): string {
  return tier === "walk" ? `${id} / seed ${seed}` : id;
}

function trialsByKey(run: Compared): Map<string, TrialReport> {
  return new Map(run.trial_reports.map((trial) => [keyOf(trial, run), trial]));
}

/** A failed trial lists its failure first. */
function trialsShowing({ trial_reports: trials }: Compared): Map<string | undefined, TrialReport[]> {
  const failed = trials.filter(({ outcome }) => outcome === "finding" || outcome === "same_bug");
  return groupBy(failed, ({ fingerprints }) => fingerprints[0]);
}

function seenIn({ findings, accepted }: Compared): Set<string> {
  return new Set(
    [...findings, ...accepted.filter(({ title }) => title !== null)].map(({ fingerprint }) => fingerprint),
  );
}

function isDoubted({ unconfirmed }: Compared, fingerprint: string): boolean {
  return unconfirmed.some((doubt) => doubt.fingerprint === fingerprint);
}
