import type { StoredRun, PlannedTrial } from "../core/stored-run.ts";
import type { Dimension, Finding } from "../core/finding.ts";
import type { DimensionScore, Result, TrialOutcome, TrialReport } from "../core/result.ts";
import { serviceHit } from "../core/target.ts";
import { isEssential } from "../core/trial.ts";
import { plannedTrial } from "./run-state.ts";
import { groupStoredCandidates, type Grouping, type TrialRun } from "./findings.ts";
import { dimensionScore, eachDimension, scoreOf } from "./score.ts";
import { isAccepted } from "./trial-result.ts";
import { weaknessesOf } from "./weaknesses.ts";

export type RunOutcome = Pick<
  Result,
  | "score"
  | "score_ratio"
  | "dimensions"
  | "reach"
  | "faults_injected"
  | "trials"
  | "trial_reports"
  | "findings"
  | "weaknesses"
  | "unconfirmed"
  | "accepted"
>;

type GroupedTrial = TrialRun & { grouping: Grouping | undefined };
type Accept = StoredRun["accept"];

/** Groups, counts and scores. A whole run and merged shards both come here. */
export function outcomeOf({ plan, results, confirmations, services, demands, accept }: StoredRun): RunOutcome {
  const trialsById = new Map(results.map((result) => [result.id, result]));
  const tried = plan
    .filter(({ id }) => trialsById.has(id))
    .map((trial) => ({ ...trial, ...trialsById.get(trial.id)! }));
  const { findings, unconfirmed, groupings } = groupStoredCandidates(tried, confirmations);
  const filed = tried.map((trial): GroupedTrial => {
    const undecided =
      trial.candidate && ({ fingerprint: trial.candidate.fingerprint, outcome: "unconfirmed" } as const);
    return { ...trial, grouping: groupings.get(trial.id) ?? undecided ?? undefined };
  });
  const weaknesses = weaknessesOf(tried);
  const counts = ({ fingerprint }: { fingerprint: string }): boolean => !isAccepted(accept, fingerprint);
  const titled = [...findings, ...weaknesses, ...tried.flatMap(({ candidate }) => candidate ?? [])];

  const filedById = new Map(filed.map((trial) => [trial.id, trial]));
  const reports = plan.map((trial) => trialReport(trial, filedById.get(trial.id), accept));
  const sum = (part: "writes_read_back" | "checks_run" | "faults_injected"): number =>
    tried.reduce((total, trial) => total + trial[part], 0);
  const reached = new Set(tried.flatMap(({ targets, reached = targets }) => reached).map(serviceHit));
  const isWriteVerified = sum("writes_read_back") > 0 || (demands.has_writes && sum("checks_run") > 0);
  const hasCore = plan.some(({ tier }) => tier === "core");
  const counted = { findings: findings.filter(counts), weaknesses: weaknesses.filter(counts) };
  // How far the other tiers get depends on the machine, so where there is a `core`, they add no targets that held.
  const steady = filed.filter(({ tier }) => !hasCore || isEssential(tier));
  const dimensions = eachDimension((name) => targetsHeld(name, steady, counted.findings, accept));
  return {
    ...scoreOf({ ...counted, dimensions }),
    dimensions,
    reach: {
      services: services.length,
      services_reached: reached.size,
      writes_read_back: sum("writes_read_back"),
      checks_run: sum("checks_run"),
      has_success: demands.has_success,
      unreached: demands.idle.filter((service) => !reached.has(service)),
      unverified_stores: isWriteVerified ? [] : demands.stores,
    },
    faults_injected: sum("faults_injected"),
    trials: {
      planned: plan.length,
      run: tried.length,
      not_exercised: reports.filter(({ outcome }) => outcome === "not_exercised").length,
    },
    trial_reports: reports,
    ...counted,
    unconfirmed: unconfirmed.filter(counts),
    accepted: accept.map(({ fingerprint, reason }) => ({
      fingerprint,
      reason,
      title: titled.find((item) => item.fingerprint === fingerprint)?.title ?? null,
    })),
  };
}

function targetsHeld(name: Dimension, trials: GroupedTrial[], findings: Finding[], accept: Accept): DimensionScore {
  const counts = ({ fingerprint }: { fingerprint: string }): boolean => !isAccepted(accept, fingerprint);
  const own = findings.filter(({ dimension }) => dimension === name);
  const failed = new Set(own.flatMap(({ targets }) => (targets.length > 0 ? targets : ["the stack"])));
  const tested = new Set<string>();
  for (const { tier, target, targets, weaknesses, symptoms, candidate, grouping, tested: held } of trials) {
    const isWeak = weaknesses.some((weakness) => weakness.dimension === name && counts(weakness));
    // The replays of a finding that a service stays down have shown its crash again.
    const hasCrashed =
      candidate?.kind === "service_down" &&
      symptoms.includes("crash") &&
      grouping?.outcome === "finding" &&
      counts(grouping);
    if (isEssential(tier) && (isWeak || (name === "contains" && hasCrashed))) failed.add(target);
    // A trial whose failure is no finding is no evidence either way.
    if (held.includes(name) && (!grouping || grouping.outcome === "finding" || !counts(grouping)))
      for (const one of targets) tested.add(one);
  }
  return dimensionScore({
    held: tested.difference(failed).size,
    exercised: tested.union(failed).size,
    findings: own.length,
  });
}

function trialReport(planned: PlannedTrial, trial: GroupedTrial | undefined, accept: Accept): TrialReport {
  const grouping = trial?.grouping;
  const fingerprints = [...(grouping ? [grouping] : []), ...(trial?.weaknesses ?? [])].map(
    ({ fingerprint }) => fingerprint,
  );
  const outcome = (): TrialOutcome => {
    if (!trial) return "not_run";
    if (fingerprints.length === 0) return trial.targets.length > 0 ? "passed" : "not_exercised";
    if (fingerprints.every((fingerprint) => isAccepted(accept, fingerprint))) return "accepted";
    return !grouping || isAccepted(accept, grouping.fingerprint) ? "weakness" : grouping.outcome;
  };
  return { ...plannedTrial(planned), outcome: outcome(), duration_s: trial?.duration_s ?? 0, fingerprints };
}
