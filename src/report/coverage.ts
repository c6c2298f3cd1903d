import { TRIAL_OUTCOMES, type TrialOutcome, type TrialReport } from "../core/result.ts";
import { OUTCOME_WORDS } from "./phrases.ts";
import { oneLine } from "./plain.ts";

/** The gravest outcome among the trials of one target and fault. `share` is the `2/5` of `text`, if it has one. */
export type CoverageCell = { outcome: TrialOutcome; text: string; share: string; fingerprints: string[] };

/** A cell is undefined where no trial was planned. */
export type CoverageTable = { faults: string[]; rows: { target: string; cells: (CoverageCell | undefined)[] }[] };

export const COVERAGE_KEY = "A cell shows its gravest outcome; 2/5 means in 2 of its 5 trials.";

/** The row that a trial belongs in. */
export function rowName({ target }: TrialReport): string {
  return oneLine(target) || "several targets";
}

/** Targets against faults. Services and links meet different faults, so each family gets a table of its own. */
export function coverageTables(trials: TrialReport[]): CoverageTable[] {
  const byTarget = new Map<string, Map<string, TrialReport[]>>();
  // Scenarios have a list of their own.
  for (const trial of trials.filter(({ tier }) => tier !== "scenario")) {
    const target = rowName(trial);
    const fault = oneLine(trial.fault) || trial.tier;
    const byFault = byTarget.get(target) ?? new Map<string, TrialReport[]>();
    const alike = byFault.get(fault) ?? [];
    alike.push(trial);
    byTarget.set(target, byFault.set(fault, alike));
  }

  const families: { faults: Set<string>; targets: string[] }[] = [];
  for (const [target, byFault] of byTarget) {
    const faults = [...byFault.keys()];
    let family = families.find((known) => faults.some((fault) => known.faults.has(fault)));
    if (!family) families.push((family = { faults: new Set(), targets: [] }));
    for (const fault of faults) family.faults.add(fault);
    family.targets.push(target);
  }

  return families.map(({ faults, targets }) => ({
    faults: [...faults],
    rows: targets.map((target) => ({
      target,
      cells: [...faults].map((fault) => cellOf(byTarget.get(target)?.get(fault) ?? [])),
    })),
  }));
}

function cellOf(trials: TrialReport[]): CoverageCell | undefined {
  const outcome = TRIAL_OUTCOMES.find((candidate) => trials.some((trial) => trial.outcome === candidate));
  if (!outcome) return undefined;
  const gravest = trials.filter((trial) => trial.outcome === outcome);
  const share = trials.length === 1 ? "" : `${gravest.length}/${trials.length}`;
  return {
    outcome,
    text: `${OUTCOME_WORDS[outcome]} ${share}`.trimEnd(),
    share,
    fingerprints: gravest[0]!.fingerprints,
  };
}
