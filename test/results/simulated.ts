// Runs with no stack: each trial is told how to behave, and the rest is our own code.
import { causeOf } from "../../src/checkers/cause.ts";
import type { Judgement } from "../../src/checkers/judge.ts";
import { replayCommand } from "../../src/commands/replay-command.ts";
import type { Failure, Violation } from "../../src/core/failure.ts";
import { DIMENSIONS } from "../../src/core/finding.ts";
import { sha256 } from "../../src/core/hashes.ts";
import type { Result } from "../../src/core/result.ts";
import type { Shard } from "../../src/core/shard.ts";
import type { Step } from "../../src/core/step.ts";
import { linkEnds } from "../../src/core/target.ts";
import { isEssential, type Tier, type Trial } from "../../src/core/trial.ts";
import { isInShard } from "../../src/plan/shard.ts";
import { onLink, onService, RECOVER } from "../../src/plan/steps.ts";
import { concluded } from "../../src/results/conclude.ts";
import type { ShardResult } from "../../src/results/merge.ts";
import { outcomeOf } from "../../src/results/outcome.ts";
import { groupCandidates, plannedTrial, storedRunOf } from "../../src/results/run-state.ts";
import {
  type Candidate,
  type Confirmation,
  isAccepted,
  type TrialResult,
  unconfirmed,
} from "../../src/results/trial-result.ts";
import { historyOf, under } from "../checkers/history.ts";
import { passed } from "../report/results.ts";

export const DB = "api -> db:5432";

export type Behaviour = {
  /** The request that stays broken. */
  breaks?: string;
  /** It answers with wrong data, which is another bug than an error. */
  isWrong?: boolean;
  /** Shrinking shows that earlier trials, on these services, were the cause. */
  brokenBy?: string[];
  reproduced?: number;
  /** An outside host that a service needed in order to start again. */
  refusedHost?: string;
  weakness?: [kind: string, victim: string];
  hitsNothing?: boolean;
  isNotRun?: boolean;
};
export type Scripted = Trial & Behaviour;

export type Setup = {
  accept?: string[];
  /** What replay makes of a group of candidates. */
  rule?: (candidates: Candidate[]) => Confirmation["outcome"];
  shard?: Shard;
  owns?: (trial: Trial) => boolean;
};

/** `id` is `tier / target / fault`, and perhaps more. */
export function scripted(id: string, behaviour: Behaviour = {}): Scripted {
  const [tier, target = "", fault = ""] = id.split(" / ");
  const strike = linkEnds(target) ? onLink(target, { type: "blackhole" }) : onService("kill", target);
  return { id, tier: tier as Tier, target, fault, actions: [strike, RECOVER], ...behaviour };
}

function failureOf({ breaks = "", isWrong }: Behaviour): Failure {
  return {
    ...(isWrong ? { checker: "answers", data: "wrong_value" } : { checker: "availability" }),
    kind: "unexpected_status",
    message: `${breaks} answered 500`,
    evidence: [],
    victim: breaks,
    action_index: 1,
    action_name: "recover",
  };
}

function causeIn(steps: readonly Step[], violation: Violation) {
  return causeOf(historyOf(steps.filter((step) => step.kind === "fault").map((fault) => under(fault))), violation);
}

export function fingerprintOfBug(trial: Scripted): string {
  return causeIn(trial.actions, failureOf(trial)).fingerprint;
}

/** As the search does on one lane: beyond the essential trials, what it has met before is cut short. */
function stateOf(trials: Scripted[], { accept: fingerprints = [], rule = () => "confirmed" }: Setup) {
  const accept = fingerprints.map((fingerprint) => ({ fingerprint, reason: "known" }));
  const failures = new Set<string>();
  const results = trials
    .filter(({ isNotRun }) => !isNotRun)
    .map((trial): TrialResult => {
      const { id, tier, target, actions, breaks, refusedHost, weakness, hitsNothing } = trial;
      const symptoms = (weakness && !hitsNothing ? [weakness] : []).map(([kind, victim]) => ({
        checker: kind,
        kind,
        victim,
        message: kind,
        evidence: [id],
      }));
      const targets = hitsNothing ? [] : [target];
      const refusedHosts = refusedHost ? [refusedHost] : [];
      const judgement: Judgement = {
        refusedHosts,
        targets,
        reached: targets,
        faultsInjected: targets.length,
        held: hitsNothing ? [] : DIMENSIONS.filter((name) => !breaks || (name !== "recovers" && name !== "keeps_data")),
        symptoms,
        writesReadBack: 1,
        checksRun: 0,
      };
      if (!breaks) {
        const weaknesses = symptoms.map((violation) => ({ ...causeIn(actions, violation), violation, firstSeenS: 1 }));
        return { trial, judgement, weaknesses, durationS: 1 };
      }
      const failure = failureOf(trial);
      const { fingerprint, blame } = causeIn(actions, failure);
      const isCutShort =
        !!refusedHost || isAccepted(accept, fingerprint) || (!isEssential(tier) && failures.has(fingerprint));
      if (!isCutShort) failures.add(fingerprint);
      const candidate: Candidate = {
        fingerprint,
        blame,
        failure,
        script: actions,
        past: [],
        firstSeenS: id.length,
        logs: [{ service: "api", lines: [`log of ${id}`] }],
        trace: `traces/compose-42-${sha256(id).slice(0, 12)}.json`,
        isCutShort,
        refusedHosts,
      };
      return { trial, judgement, weaknesses: [], candidate, durationS: 1 };
    });
  const confirmations = groupCandidates({ trials, results, accept }).map((candidates): Confirmation => {
    const first = candidates[0]!;
    const { brokenBy, reproduced = 3 } = trials.find(({ actions }) => actions === first.script)!;
    const script = brokenBy ? [...brokenBy.map((service) => onService("kill", service)), RECOVER] : first.script;
    return {
      ...unconfirmed(candidates, "no_time", 3, reproduced),
      ...causeIn(script, first.failure),
      script,
      outcome: first.refusedHosts.length > 0 ? "outside_host_refused" : rule(candidates),
    };
  });
  return {
    trials,
    results,
    confirmations,
    services: ["api", "db", "cache"],
    demands: { has_success: true, has_writes: true, idle: [], stores: ["db"] },
    accept,
  };
}

export function simulated(plan: Scripted[], setup: Setup = {}, changes: Partial<Result> = {}): Result {
  const { shard = null, owns = ({ id }) => !shard || isInShard(id, shard) } = setup;
  const basis = storedRunOf(stateOf(plan.filter(owns), setup), (trace) =>
    replayCommand(trace, { out: ".chaos", composeFiles: changes.compose_files ?? [] }),
  );
  const outcome = outcomeOf(basis);
  const failures = [...outcome.findings, ...outcome.unconfirmed];
  const measured = {
    ...passed(),
    ...outcome,
    shard,
    traces: basis.confirmations.map(({ failure }) => failure.trace),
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
