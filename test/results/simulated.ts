// Runs with no stack: each trial is told how to behave, and the rest is the judge's own code.
import { replayCommand } from "../../src/commands/replay-command.ts";
import type { Excuse, Failure } from "../../src/core/failure.ts";
import { DIMENSIONS, type WeaknessKind } from "../../src/core/finding.ts";
import type { Result } from "../../src/core/result.ts";
import type { Shard } from "../../src/core/shard.ts";
import { linkEnds } from "../../src/core/target.ts";
import { isEssential, type Tier, type Trial } from "../../src/core/trial.ts";
import { isInShard } from "../../src/plan/shard.ts";
import { onLink, onService, RECOVER } from "../../src/plan/steps.ts";
import { concluded } from "../../src/results/conclude.ts";
import type { Ruling } from "../../src/results/confirmation.ts";
import { sha256 } from "../../src/core/hashes.ts";
import type { ShardResult } from "../../src/results/merge.ts";
import { outcomeOf } from "../../src/results/outcome.ts";
import { groupSightings, type Learnt, plannedTrial, storedRunOf } from "../../src/results/run-state.ts";
import { missFingerprint } from "../../src/results/tally.ts";
import { type Candidate, isAccepted, unconfirmed } from "../../src/results/trial-result.ts";
import type { LoadTotals } from "../../src/workload/load/totals.ts";
import { passed } from "../report/results.ts";

export const DB = "api -> db:5432";

export type Behaviour = {
  /** The request that stays broken. */
  breaks?: string;
  /** Shrinking shows that earlier trials, on these services, were the cause. */
  brokenBy?: string[];
  reproduced?: number;
  excuse?: Excuse;
  weakness?: [WeaknessKind, victim: string];
  hitsNothing?: boolean;
  isNotRun?: boolean;
};
export type Scripted = Trial & Behaviour;

export type Setup = {
  accept?: string[];
  /** What replay makes of a group of sightings. */
  rule?: (sightings: Candidate[]) => Ruling["outcome"];
  shard?: Shard;
  owns?: (trial: Trial) => boolean;
};

/** `id` is `tier / target / fault`, and perhaps more. */
export function scripted(id: string, behaviour: Behaviour = {}): Scripted {
  const [tier, target = "", fault = ""] = id.split(" / ");
  const strike = linkEnds(target) ? onLink(target, { type: "blackhole" }) : onService("kill", target);
  return { id, tier: tier as Tier, target, fault, actions: [strike, RECOVER], ...behaviour };
}

function failureOf({ breaks = "", excuse }: Behaviour): Failure {
  const message = `${breaks} answered 500`;
  return {
    kind: "unexpected_status",
    message,
    evidence: [],
    victim: breaks,
    excuse,
    action_index: 1,
    action_name: "recover",
  };
}

export function fingerprintOfBug(trial: Scripted): string {
  return missFingerprint(trial.actions, failureOf(trial));
}

/** As the search does on one lane: beyond the essential trials, what it has met before is cut short. */
function learn(trials: Scripted[], { accept: fingerprints = [], rule = () => "confirmed" }: Setup): Learnt {
  const accept = fingerprints.map((fingerprint) => ({ fingerprint, reason: "known" }));
  const failures = new Set<string>();
  const tallies = trials
    .filter(({ isNotRun }) => !isNotRun)
    .map((trial): LoadTotals => {
      const { id, tier, target, breaks, excuse, weakness, hitsNothing } = trial;
      const symptoms = (weakness && !hitsNothing ? [weakness] : []).map(([kind, victim]) => ({
        kind,
        victim,
        evidence: id,
        firstSeenS: 1,
      }));
      const verdict = {
        targets: hitsNothing ? [] : [target],
        faultsInjected: Number(!hitsNothing),
        tested: hitsNothing ? [] : [...DIMENSIONS],
        symptoms,
        writesReadBack: 1,
        checksRun: 0,
      };
      if (!breaks) return { trial, verdict, weaknesses: symptoms, durationS: 1 };
      const fingerprint = fingerprintOfBug(trial);
      const isCutShort =
        !!excuse || isAccepted(accept, fingerprint) || (!isEssential(tier) && failures.has(fingerprint));
      if (!isCutShort) failures.add(fingerprint);
      const sighting = {
        fingerprint,
        failure: failureOf(trial),
        script: trial.actions,
        history: [],
        leadS: 0,
        firstSeenS: id.length,
        logs: [{ service: "api", lines: [`log of ${id}`] }],
        trace: `traces/compose-42-${sha256(id).slice(0, 12)}.json`,
        isCutShort,
      };
      return { trial, verdict, weaknesses: [], sighting, durationS: 1 };
    });
  const rulings = groupSightings({ trials, tallies, accept }).map((sightings): Ruling => {
    const { brokenBy, reproduced = 3 } = trials.find(({ actions }) => actions === sightings[0]!.script)!;
    const confirmation = unconfirmed(sightings, "no_time", 3, reproduced);
    if (brokenBy) confirmation.script = [...brokenBy.map((service) => onService("kill", service)), RECOVER];
    return { ...confirmation, outcome: sightings[0]!.failure.excuse ?? rule(sightings) };
  });
  return {
    trials,
    tallies,
    rulings,
    services: ["api", "db", "cache"],
    demands: { has_success: true, has_writes: true, idle: [], stores: ["db"] },
    accept,
  };
}

export function simulated(plan: Scripted[], setup: Setup = {}, changes: Partial<Result> = {}): Result {
  const { shard = null, owns = ({ id }) => !shard || isInShard(id, shard) } = setup;
  const basis = storedRunOf(learn(plan.filter(owns), setup), (trace) =>
    replayCommand(trace, { out: ".chaos", composeFiles: changes.compose_files ?? [] }),
  );
  const outcome = outcomeOf(basis);
  const failures = [...outcome.findings, ...outcome.unconfirmed];
  const measured = {
    ...passed(),
    ...outcome,
    shard,
    traces: basis.rulings.map(({ failure }) => failure.trace),
    log_files: failures.map(({ fingerprint }) => `logs/${fingerprint}-api.log`),
    basis: shard && { ...basis, plan: plan.map(plannedTrial) },
    ...changes,
  };
  return concluded(measured, undefined);
}

/** `parts` has the ids of each shard's trials. */
export function shardsOf(plan: Scripted[], parts: string[][], setup: Setup = {}): ShardResult[] {
  return parts.map(
    (ids, offset) =>
      simulated(plan, {
        ...setup,
        shard: { index: offset + 1, count: parts.length },
        owns: ({ id }) => ids.includes(id),
      }) as ShardResult,
  );
}
