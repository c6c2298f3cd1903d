import type { Basis, Demands, PlannedTrial, StoredSighting, StoredTally, StoredWeakness } from "../model/basis.ts";
import type { Config } from "../model/config.ts";
import { blamedTargets, firstHit } from "../model/fault-action.ts";
import type { Finding, Unconfirmed } from "../model/result.ts";
import { serviceHit } from "../model/target.ts";
import type { Trial } from "../model/trial.ts";
import { causeOf, findingAdvice, findingTitle, weaknessWords } from "./explain.ts";
import { dimensionOf, signatureOf } from "./hashes.ts";
import { type Ruling, unconfirmed } from "./ruling.ts";
import { isAccepted, missFingerprint, type Candidate, symptomFingerprint, type Tally } from "./tally.ts";
import { DIMENSION_OF } from "./verdict.ts";

const EXPLANATIONS: Record<Unconfirmed["why"], string> = {
  not_reproduced: "It did not happen again on fresh stacks.",
  needs_no_fault:
    "It happens with the faults left out too, so the workload is flaky: look at the request and its expectations.",
  outside_host_refused:
    "A service needs an outside host in order to boot, and we refused it. List the host under allow_hosts.",
  rate_limited: "The app turned us away for sending too many requests. Raise its limit for this stack.",
  write_in_doubt:
    "A write that got no answer may have happened, and the app now rightly refuses it a second time. Make each send new, as with {unique}.",
  no_time: "The run ended before it could be replayed.",
};

/** All that a run learnt. */
export type Learnt = {
  trials: Trial[];
  tallies: Tally[];
  rulings: Ruling[];
  services: string[];
  demands: Demands;
  accept: Config["accept"];
};

/** The sightings of each bug that is not accepted, in plan order, with those that were waited out first. */
export function groupSightings({
  trials,
  tallies,
  accept,
}: Omit<Learnt, "rulings" | "services" | "demands">): Candidate[][] {
  const places = new Map(trials.map((trial, index) => [trial, index]));
  const groups = new Map<string, Candidate[]>();
  for (const { sighting } of tallies.toSorted((a, b) => places.get(a.trial)! - places.get(b.trial)!)) {
    if (sighting && !isAccepted(accept, sighting.fingerprint))
      groups.set(sighting.fingerprint, [...(groups.get(sighting.fingerprint) ?? []), sighting]);
  }
  return [...groups.values()].map((group) => group.toSorted((a, b) => Number(a.isCutShort) - Number(b.isCutShort)));
}

/** Puts into words all that needs a trial's actions, so that the rest can be worked out without them. */
export function basisOf(learnt: Learnt, replayCommand: (trace: string) => string): Basis {
  return {
    plan: learnt.trials.map(plannedTrial),
    tallies: learnt.tallies.map(storedTally),
    rulings: groupSightings(learnt).map((group) => {
      const first = group[0]!;
      const ruling = learnt.rulings.find(({ sightings }) => sightings.includes(first)) ?? unconfirmed(group, "no_time");
      return { sighted_as: first.fingerprint, failure: describe(ruling, replayCommand(ruling.trace)) };
    }),
    services: learnt.services,
    demands: learnt.demands,
    accept: learnt.accept,
  };
}

export function plannedTrial({ id, tier, target, fault }: PlannedTrial): PlannedTrial {
  return { id, tier, target, fault };
}

function storedTally({ trial, verdict, weaknesses, sighting, durationS }: Tally): StoredTally {
  const unheld = (sighting ? verdict.symptoms : weaknesses).map(({ kind }) => DIMENSION_OF[kind]);
  if (sighting) unheld.push("recovers", "keeps_data");
  return {
    id: trial.id,
    duration_s: durationS,
    targets: verdict.targets,
    reached: verdict.reached,
    tested: verdict.tested.filter((dimension) => !unheld.includes(dimension)),
    symptoms: verdict.symptoms.map(({ kind }) => kind),
    faults_injected: verdict.faultsInjected,
    writes_read_back: verdict.writesReadBack,
    checks_run: verdict.checksRun,
    weaknesses: weaknesses.map((symptom) => storedWeakness(trial, symptom)),
    sighting: sighting ? storedSighting(sighting) : null,
  };
}

function storedWeakness(trial: Trial, symptom: Tally["weaknesses"][number]): StoredWeakness {
  const hit = firstHit(trial.actions);
  return {
    fingerprint: symptomFingerprint(trial, symptom),
    kind: symptom.kind,
    dimension: DIMENSION_OF[symptom.kind],
    ...weaknessWords(trial.actions, symptom),
    target: trial.target || hit,
    evidence: [symptom.evidence],
    first_seen_s: symptom.firstSeenS,
    blame: { service: serviceHit(hit), operation: null },
  };
}

function storedSighting({ fingerprint, failure, script, firstSeenS, isCutShort }: Candidate): StoredSighting {
  return {
    fingerprint,
    kind: failure.kind,
    title: findingTitle(script, failure),
    targets: blamedTargets(script),
    first_seen_s: firstSeenS,
    is_cut_short: isCutShort,
    is_excused: failure.excuse !== undefined,
  };
}

function describe(
  { sightings, outcome, script, failure, logs, trace, replay }: Ruling,
  replayCommand: string,
): Finding | Unconfirmed {
  const targets = blamedTargets(script);
  const described = {
    fingerprint: outcome === "confirmed" ? missFingerprint(script, failure) : sightings[0]!.fingerprint,
    signature: signatureOf(failure),
    kind: failure.kind,
    dimension: dimensionOf(failure),
    title: findingTitle(script, failure),
    blame: { service: serviceHit(firstHit(script)), operation: null },
    target: targets[0] ?? "",
    targets,
    cause: causeOf(script),
    evidence: [failure.message, ...failure.evidence],
    logs,
    first_seen_s: Math.min(...sightings.map(({ firstSeenS }) => firstSeenS)),
    trace,
    replay,
    replay_command: replayCommand,
  };
  return outcome === "confirmed"
    ? { ...described, advice: findingAdvice(script, failure) }
    : { ...described, why: outcome, explanation: EXPLANATIONS[outcome] };
}
