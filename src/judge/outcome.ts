import type { Config } from "../model/config.js";
import type { Dimension, Finding, Result, TrialOutcome, TrialReport } from "../model/result.js";
import { serviceHit } from "../model/target.js";
import type { Trial } from "../model/trial.js";
import { findingTitle } from "./explain.js";
import { fileSightings, type Filing } from "./findings.js";
import type { Ruling } from "./ruling.js";
import { type Evidence, scoreOf } from "./score.js";
import { isAccepted, type Sighting, symptomFingerprint, type Tally } from "./tally.js";
import { DIMENSION_OF } from "./verdict.js";
import { weaknessesOf } from "./weaknesses.js";

/** All that a run learnt. */
export type Learnt = {
  trials: Trial[];
  tallies: Tally[];
  rulings: Ruling[];
  services: string[];
  accept: Config["accept"];
};

export type Outcome = Pick<
  Result,
  | "score"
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

type FiledTally = Tally & { filing: Filing | undefined };

/** The sightings of each bug that is not accepted, in plan order, with those that were waited out first. */
export function groupSightings({ trials, tallies, accept }: Omit<Learnt, "rulings" | "services">): Sighting[][] {
  const groups = new Map<string, Sighting[]>();
  for (const { sighting } of inPlanOrder(trials, tallies)) {
    if (sighting && !isAccepted(accept, sighting.fingerprint))
      groups.set(sighting.fingerprint, [...(groups.get(sighting.fingerprint) ?? []), sighting]);
  }
  return [...groups.values()].map((group) => group.toSorted((a, b) => Number(a.isCutShort) - Number(b.isCutShort)));
}

export function outcomeOf(learnt: Learnt, replayCommand: (trace: string) => string): Outcome {
  const { trials, services, accept } = learnt;
  const { findings, unconfirmed, filings } = fileSightings(groupSightings(learnt), learnt.rulings, replayCommand);
  const tallies = inPlanOrder(trials, learnt.tallies).map((tally): FiledTally => {
    const { sighting } = tally;
    return {
      ...tally,
      filing: sighting && (filings.get(sighting) ?? { fingerprint: sighting.fingerprint, isConfirmed: false }),
    };
  });
  const weaknesses = weaknessesOf(tallies);
  const counts = ({ fingerprint }: { fingerprint: string }): boolean => !isAccepted(accept, fingerprint);
  const sighted = tallies.flatMap(({ sighting }) =>
    sighting ? [{ fingerprint: sighting.fingerprint, title: findingTitle(sighting.script, sighting.failure) }] : [],
  );
  const titled = [...findings, ...weaknesses, ...sighted];

  const byTrial = new Map(tallies.map((tally) => [tally.trial, tally]));
  const reports = trials.map((trial) => trialReport(trial, byTrial.get(trial), accept));
  const sum = (part: "writesReadBack" | "checksRun" | "faultsInjected"): number =>
    tallies.reduce((total, { verdict }) => total + verdict[part], 0);
  const reached = new Set(tallies.flatMap(({ verdict }) => verdict.targets).map(serviceHit));
  return {
    ...scoreOf(
      evidenceOf(
        tallies,
        findings.filter(counts),
        trials.some(({ tier }) => tier === "core"),
        accept,
      ),
    ),
    reach: {
      services: services.length,
      services_reached: reached.size,
      writes_read_back: sum("writesReadBack"),
      checks_run: sum("checksRun"),
    },
    faults_injected: sum("faultsInjected"),
    trials: {
      planned: trials.length,
      run: tallies.length,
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

/** How far the other tiers get depends on the machine, so where there is a `core`, only its trials say which targets were tested. */
function evidenceOf(tallies: FiledTally[], findings: Finding[], hasCore: boolean, accept: Config["accept"]): Evidence {
  const evidence: Evidence = {
    tested: [],
    broken: findings.map(({ dimension, targets }) => ({ dimension, targets, isFinding: true })),
  };
  for (const { trial, verdict, weaknesses, sighting, filing } of tallies.filter(
    (tally) => !hasCore || tally.trial.tier === "core",
  )) {
    const broken = weaknesses
      .filter((symptom) => !isAccepted(accept, symptomFingerprint(trial, symptom)))
      .map(({ kind }) => DIMENSION_OF[kind]);
    // The replays of a finding that a service stays down have shown its crash again.
    const isCrash = sighting?.failure.kind === "service_down" && verdict.symptoms.some(({ kind }) => kind === "crash");
    if (isCrash && filing?.isConfirmed && !isAccepted(accept, filing.fingerprint)) broken.push("contains");
    if (trial.tier === "core")
      evidence.broken.push(...broken.map((dimension) => ({ dimension, targets: [trial.target], isFinding: false })));

    // A failure that is no finding, and a symptom that is accepted or had no second run, are no evidence either way.
    if (filing && !filing.isConfirmed && !isAccepted(accept, filing.fingerprint)) continue;
    const unsettled: Dimension[] = (sighting ? verdict.symptoms : weaknesses).map(({ kind }) => DIMENSION_OF[kind]);
    if (sighting) unsettled.push("recovers", "keeps_data");
    for (const dimension of verdict.tested.filter((tested) => !unsettled.includes(tested)))
      evidence.tested.push(...verdict.targets.map((target) => ({ dimension, target })));
  }
  return evidence;
}

function trialReport(trial: Trial, tally: FiledTally | undefined, accept: Config["accept"]): TrialReport {
  const filing = tally?.filing;
  const fingerprints = [
    ...(filing ? [filing.fingerprint] : []),
    ...(tally?.weaknesses.map((symptom) => symptomFingerprint(trial, symptom)) ?? []),
  ];
  const outcome = (): TrialOutcome => {
    if (!tally) return "not_run";
    if (fingerprints.length === 0) return tally.verdict.targets.length > 0 ? "passed" : "not_exercised";
    if (fingerprints.every((fingerprint) => isAccepted(accept, fingerprint))) return "accepted";
    if (!filing || isAccepted(accept, filing.fingerprint)) return "weakness";
    return filing.isConfirmed ? "finding" : "unconfirmed";
  };
  return {
    id: trial.id,
    tier: trial.tier,
    target: trial.target,
    fault: trial.fault,
    outcome: outcome(),
    duration_s: tally?.durationS ?? 0,
    fingerprints,
  };
}

function inPlanOrder(trials: Trial[], tallies: Tally[]): Tally[] {
  const places = new Map(trials.map((trial, index) => [trial, index]));
  return tallies.toSorted((a, b) => places.get(a.trial)! - places.get(b.trial)!);
}
