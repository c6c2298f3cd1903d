import type { Basis, PlannedTrial } from "../model/basis.ts";
import {
  type Dimension,
  type Finding,
  type Result,
  scoreRatio,
  type TrialOutcome,
  type TrialReport,
} from "../model/result.ts";
import { serviceHit } from "../model/target.ts";
import { isScored } from "../model/trial.ts";
import { plannedTrial } from "./basis.ts";
import { fileSightings, type Filing, type Tried } from "./findings.ts";
import { type Evidence, scoreOf } from "./score.ts";
import { isAccepted } from "./tally.ts";
import { DIMENSION_OF } from "./verdict.ts";
import { weaknessesOf, withWeaknessesUnited } from "./weaknesses.ts";

export type Outcome = Pick<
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

type FiledTrial = Tried & { filing: Filing | undefined };
type Accept = Basis["accept"];

/** Groups, counts and scores. A whole run and merged shards both come here. */
export function outcomeOf({ plan, tallies, rulings, services, demands, accept }: Basis): Outcome {
  const talliesById = new Map(tallies.map((tally) => [tally.id, tally]));
  const tried = withWeaknessesUnited(
    plan.filter(({ id }) => talliesById.has(id)).map((trial) => ({ ...trial, ...talliesById.get(trial.id)! })),
  );
  const { findings, unconfirmed, filings } = fileSightings(tried, rulings);
  const filed = tried.map((trial): FiledTrial => {
    const unruled = trial.sighting && ({ fingerprint: trial.sighting.fingerprint, outcome: "unconfirmed" } as const);
    return { ...trial, filing: filings.get(trial.id) ?? unruled ?? undefined };
  });
  const weaknesses = weaknessesOf(tried);
  const counts = ({ fingerprint }: { fingerprint: string }): boolean => !isAccepted(accept, fingerprint);
  const titled = [...findings, ...weaknesses, ...tried.flatMap(({ sighting }) => sighting ?? [])];

  const filedById = new Map(filed.map((trial) => [trial.id, trial]));
  const reports = plan.map((trial) => trialReport(trial, filedById.get(trial.id), accept));
  const sum = (part: "writes_read_back" | "checks_run" | "faults_injected"): number =>
    tried.reduce((total, trial) => total + trial[part], 0);
  const reached = new Set(tried.flatMap(({ targets, reached = targets }) => reached).map(serviceHit));
  const isWriteVerified = sum("writes_read_back") > 0 || (demands.has_writes && sum("checks_run") > 0);
  const hasCore = plan.some(({ tier }) => tier === "core");
  const { score, dimensions } = scoreOf(evidenceOf(filed, findings.filter(counts), hasCore, accept));
  return {
    score,
    score_ratio: scoreRatio(score),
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
    findings: findings.filter(counts),
    weaknesses: weaknesses.filter(counts),
    unconfirmed: unconfirmed.filter(counts),
    accepted: accept.map(({ fingerprint, reason }) => ({
      fingerprint,
      reason,
      title: titled.find((item) => item.fingerprint === fingerprint)?.title ?? null,
    })),
  };
}

/** How far the other tiers get depends on the machine, so where there is a `core`, only its trials and scenarios say which targets were tested. */
function evidenceOf(trials: FiledTrial[], findings: Finding[], hasCore: boolean, accept: Accept): Evidence {
  const evidence: Evidence = {
    tested: [],
    broken: findings.map(({ dimension, targets }) => ({ dimension, targets, isFinding: true })),
  };
  for (const trial of trials.filter(({ tier }) => !hasCore || isScored(tier))) {
    const { weaknesses, symptoms, sighting, filing } = trial;
    const broken = weaknesses
      .filter(({ fingerprint }) => !isAccepted(accept, fingerprint))
      .map(({ dimension }) => dimension);
    // The replays of a finding that a service stays down have shown its crash again.
    const isCrash = sighting?.kind === "service_down" && symptoms.includes("crash");
    if (isCrash && filing?.outcome === "finding" && !isAccepted(accept, filing.fingerprint)) broken.push("contains");
    if (isScored(trial.tier))
      evidence.broken.push(...broken.map((dimension) => ({ dimension, targets: [trial.target], isFinding: false })));

    // A failure that is no finding, and a symptom that is accepted or had no second run, are no evidence either way.
    if (filing && filing.outcome !== "finding" && !isAccepted(accept, filing.fingerprint)) continue;
    const unsettled: Dimension[] = sighting
      ? ["recovers", "keeps_data", ...symptoms.map((kind) => DIMENSION_OF[kind])]
      : weaknesses.map(({ dimension }) => dimension);
    for (const dimension of trial.tested.filter((tested) => !unsettled.includes(tested)))
      evidence.tested.push(...trial.targets.map((target) => ({ dimension, target })));
  }
  return evidence;
}

function trialReport(planned: PlannedTrial, trial: FiledTrial | undefined, accept: Accept): TrialReport {
  const filing = trial?.filing;
  const fingerprints = [...(filing ? [filing] : []), ...(trial?.weaknesses ?? [])].map(
    ({ fingerprint }) => fingerprint,
  );
  const outcome = (): TrialOutcome => {
    if (!trial) return "not_run";
    if (fingerprints.length === 0) return trial.targets.length > 0 ? "passed" : "not_exercised";
    if (fingerprints.every((fingerprint) => isAccepted(accept, fingerprint))) return "accepted";
    return !filing || isAccepted(accept, filing.fingerprint) ? "weakness" : filing.outcome;
  };
  return { ...plannedTrial(planned), outcome: outcome(), duration_s: trial?.duration_s ?? 0, fingerprints };
}
