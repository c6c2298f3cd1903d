import type { Config } from "../model/config.js";
import { firstHit, targetsOf } from "../model/fault-action.js";
import type { Accepted, Finding, Result, TrialOutcome, TrialReport, Unconfirmed, Weakness } from "../model/result.js";
import { linkEnds } from "../model/target.js";
import type { Trial } from "../model/trial.js";
import { causeOf, findingAdvice, findingTitle, weaknessWords } from "./explain.js";
import { dimensionOf, signatureOf } from "./hashes.js";
import { type Ruling, unconfirmed } from "./ruling.js";
import { type Evidence, scoreOf } from "./score.js";
import { missFingerprint, type Sighting, symptomFingerprint, type Tally } from "./tally.js";
import { DIMENSION_OF } from "./verdict.js";

const EXPLANATIONS: Record<Unconfirmed["why"], string> = {
  not_reproduced: "It did not happen again on fresh stacks.",
  needs_no_fault: "It happens with the faults left out too, so the workload is flaky: look at the request and its expectations.",
  outside_host_refused: "A service needs an outside host in order to boot, and we refused it. List the host under allow_hosts.",
  no_time: "The run ended before it could be replayed.",
};

/** All that a run learnt. */
export type Learnt = { trials: Trial[]; tallies: Tally[]; rulings: Ruling[]; services: string[]; accept: Config["accept"] };

export type Outcome = Pick<Result, "score" | "dimensions" | "reach" | "faults_injected" | "trials" | "trial_reports" | "findings" | "weaknesses" | "unconfirmed" | "accepted">;

/** The sightings of each bug that is not accepted, in plan order, with those that were waited out first. */
export function groupSightings({ trials, tallies, accept }: Omit<Learnt, "rulings" | "services">): Sighting[][] {
  const groups = new Map<string, Sighting[]>();
  for (const { sighting } of inPlanOrder(trials, tallies)) {
    if (sighting && !accept.some(({ fingerprint }) => fingerprint === sighting.fingerprint)) groups.set(sighting.fingerprint, [...(groups.get(sighting.fingerprint) ?? []), sighting]);
  }
  return [...groups.values()].map((group) => group.toSorted((a, b) => Number(a.isCutShort) - Number(b.isCutShort)));
}

export function outcomeOf(learnt: Learnt, replayCommand: (trace: string) => string): Outcome {
  const { trials, services, accept } = learnt;
  const tallies = inPlanOrder(trials, learnt.tallies);
  const titles = new Map<string, string>();
  const isAccepted = (fingerprint: string): boolean => accept.some((accepted) => accepted.fingerprint === fingerprint);
  for (const { sighting } of tallies) if (sighting) titles.set(sighting.fingerprint, findingTitle(sighting.script, sighting.failure));

  // Shrinking can show that two groups are one bug, or that one is accepted.
  const findings = new Map<string, Finding>();
  const doubts: Unconfirmed[] = [];
  const filedUnder = new Map<Sighting, { fingerprint: string; isConfirmed: boolean }>();
  for (const group of groupSightings(learnt)) {
    const ruling = learnt.rulings.find(({ sightings }) => sightings.includes(group[0]!)) ?? unconfirmed(group, "no_time");
    const { outcome } = ruling;
    const described = describe(ruling, replayCommand);
    const { fingerprint } = described;
    for (const sighting of group) filedUnder.set(sighting, { fingerprint, isConfirmed: outcome === "confirmed" && (!sighting.isCutShort || sighting === group[0]) });
    titles.set(fingerprint, described.title);
    if (isAccepted(fingerprint)) continue;
    const earlier = findings.get(fingerprint);
    if (outcome !== "confirmed") doubts.push({ ...described, why: outcome, explanation: EXPLANATIONS[outcome] });
    else if (earlier) Object.assign(earlier, { targets: [...new Set([...earlier.targets, ...described.targets])], first_seen_s: Math.min(earlier.first_seen_s, described.first_seen_s) });
    else findings.set(fingerprint, { ...described, advice: findingAdvice(ruling.script, ruling.failure) });
  }

  const weaknesses = new Map<string, Weakness>();
  const evidence: Evidence = { tested: [], broken: [...findings.values()].map(({ dimension, targets }) => ({ dimension, targets, isFinding: true })) };
  const hasCore = trials.some(({ tier }) => tier === "core");
  for (const { trial, verdict, weaknesses: shown, sighting } of tallies) {
    const isScored = trial.tier === "core";
    for (const symptom of shown) {
      const [fingerprint, dimension, words] = [symptomFingerprint(trial, symptom), DIMENSION_OF[symptom.kind], weaknessWords(trial.actions, symptom)];
      titles.set(fingerprint, words.title);
      if (isAccepted(fingerprint)) continue;
      const target = trial.target || firstHit(trial.actions);
      const weakness = weaknesses.get(fingerprint) ?? { fingerprint, kind: symptom.kind, dimension, ...words, target, targets: [], evidence: [symptom.evidence], first_seen_s: Infinity, scored: isScored };
      weaknesses.set(fingerprint, { ...weakness, targets: [...new Set([...weakness.targets, target])], first_seen_s: Math.min(weakness.first_seen_s, tenths(symptom.firstSeenS)) });
      if (isScored) evidence.broken.push({ dimension, targets: [target], isFinding: false });
    }
    const filed = sighting && filedUnder.get(sighting);
    const isCrash = sighting?.failure.kind === "service_down" && verdict.symptoms.some(({ kind }) => kind === "crash");
    if (isScored && isCrash && filed?.isConfirmed && !isAccepted(filed.fingerprint)) evidence.broken.push({ dimension: "contains", targets: [trial.target], isFinding: false });
    // How far the other tiers get depends on the machine, so only `core` says which targets count.
    if (hasCore && !isScored) continue;
    // A failure that is no finding, and a symptom that is accepted or had no second run, are no evidence either way.
    const unsettled = [
      ...(sighting ? ["recovers", "keeps_data", ...verdict.symptoms.map(({ kind }) => DIMENSION_OF[kind])] : []),
      ...shown.map(({ kind }) => DIMENSION_OF[kind]),
    ];
    for (const dimension of verdict.tested.filter((tested) => !unsettled.includes(tested))) evidence.tested.push(...verdict.targets.map((target) => ({ dimension, target })));
  }

  const byTrial = new Map(tallies.map((tally) => [tally.trial, tally]));
  const reports = trials.map((trial): TrialReport => {
    const tally = byTrial.get(trial);
    const filed = tally?.sighting && (filedUnder.get(tally.sighting) ?? { fingerprint: tally.sighting.fingerprint, isConfirmed: false });
    const fingerprints = [...(filed ? [filed.fingerprint] : []), ...(tally?.weaknesses.map((symptom) => symptomFingerprint(trial, symptom)) ?? [])];
    const outcome = (): TrialOutcome => {
      if (!tally) return "not_run";
      if (fingerprints.length === 0) return tally.verdict.targets.length > 0 ? "passed" : "not_exercised";
      if (fingerprints.every(isAccepted)) return "accepted";
      return filed && !isAccepted(filed.fingerprint) ? (filed.isConfirmed ? "finding" : "unconfirmed") : "weakness";
    };
    return { id: trial.id, tier: trial.tier, target: trial.target, fault: trial.fault, outcome: outcome(), duration_s: tally?.durationS ?? 0, fingerprints };
  });

  const sum = (part: (tally: Tally) => number): number => tallies.reduce((total, tally) => total + part(tally), 0);
  const reached = new Set(tallies.flatMap(({ verdict }) => verdict.targets).flatMap((target) => linkEnds(target)?.to ?? target));
  return {
    ...scoreOf(evidence),
    reach: { services: services.length, services_reached: reached.size, writes_read_back: sum(({ verdict }) => verdict.writesReadBack), checks_run: sum(({ verdict }) => verdict.checksRun) },
    faults_injected: sum(({ verdict }) => verdict.faultsInjected),
    trials: { planned: trials.length, run: tallies.length, not_exercised: reports.filter(({ outcome }) => outcome === "not_exercised").length },
    trial_reports: reports,
    findings: [...findings.values()],
    weaknesses: [...weaknesses.values()],
    unconfirmed: doubts.filter(({ fingerprint }) => !findings.has(fingerprint)),
    accepted: accept.map(({ fingerprint, reason }): Accepted => ({ fingerprint, reason, title: titles.get(fingerprint) ?? null })),
  };
}

function describe({ sightings, outcome, script, failure, logs, trace, replay }: Ruling, replayCommand: (trace: string) => string): Omit<Finding, "advice"> {
  const shrunk = targetsOf(script);
  // A trial with one target that failed alike, for its full time, shows the same bug there.
  const alike = sightings.filter(({ isCutShort }) => !isCutShort).map((sighting) => targetsOf(sighting.script)).filter((targets) => targets.length === 1);
  return {
    fingerprint: outcome === "confirmed" ? missFingerprint(script, failure) : sightings[0]!.fingerprint,
    signature: signatureOf(failure),
    kind: failure.kind,
    dimension: dimensionOf(failure),
    title: findingTitle(script, failure),
    target: shrunk[0] ?? "",
    targets: [...new Set([...shrunk, ...alike.flat()])],
    cause: causeOf(script),
    evidence: [failure.message, ...failure.evidence, ...(outcome === "outside_host_refused" ? [`Refused: ${sightings[0]!.refusedHosts.join(", ")}`] : [])],
    logs,
    first_seen_s: tenths(Math.min(...sightings.map(({ firstSeenS }) => firstSeenS))),
    trace,
    replay,
    replay_command: replayCommand(trace),
  };
}

function inPlanOrder(trials: Trial[], tallies: Tally[]): Tally[] {
  const places = new Map(trials.map((trial, index) => [trial, index]));
  return tallies.toSorted((a, b) => places.get(a.trial)! - places.get(b.trial)!);
}

function tenths(seconds: number): number {
  return Math.round(seconds * 10) / 10;
}
