import type { Cause } from "../checkers/cause.ts";
import { checkerOf } from "../checkers/index.ts";
import { adviceOn, faultsInWords, titleOf } from "../checkers/words.ts";
import type { Violation } from "../core/failure.ts";
import { targetsOf } from "../core/fault-step.ts";
import type { Finding, Unconfirmed } from "../core/finding.ts";
import { signatureOf } from "../core/hashes.ts";
import type { Result } from "../core/result.ts";
import type { Step } from "../core/step.ts";
import type { PlannedTrial, StoredRun, StoredTrial } from "../core/stored-run.ts";
import type { Trial } from "../core/trial.ts";
import { type Candidate, type Confirmation, isAccepted, type TrialResult, unconfirmed } from "./trial-result.ts";

const EXPLANATIONS: Record<Unconfirmed["why"], string> = {
  not_reproduced: "It did not happen again on fresh stacks.",
  needs_no_fault:
    "It happens with the faults left out too, so they are not the cause: look at the request and its expectations.",
  outside_host_refused:
    "A service needs an outside host in order to start again, and we refused it. List the host under allow_hosts.",
  rate_limited:
    "The app turns us away for sending too many requests, with the faults left out too. Raise its limit for this stack.",
  write_in_doubt:
    "A write that got no answer may have happened, and the app refuses it a second time, with the faults left out too. Make each send new, as with {unique}.",
  out_of_order:
    "A walk sent the requests in an order of its own, which the app refuses with the faults left out too. To keep a request in its place, use `requires` and `consumes`.",
  no_time: "The run ended before it could be replayed.",
};

/** What a run knows so far. It is kept up to date, so that one that is stopped can still report. */
export type RunState = Pick<
  Result,
  "links" | "plan_sha256" | "notes" | "shard" | "scenarios" | "only_scenarios" | "partial"
> &
  Pick<StoredRun, "services" | "demands" | "accept"> & {
    /** `trials` are those of it that fall to this shard. */
    wholePlan: Trial[];
    trials: Trial[];
    results: TrialResult[];
    confirmations: Confirmation[];
    isStackKept: boolean;
  };

/** The candidates of each bug that is not accepted, in plan order, with those that were waited out first. */
export function groupCandidates({
  trials,
  results,
  accept,
}: Pick<RunState, "trials" | "results" | "accept">): Candidate[][] {
  const places = new Map(trials.map((trial, index) => [trial, index]));
  const candidates = results
    .toSorted((a, b) => places.get(a.trial)! - places.get(b.trial)!)
    .flatMap(({ candidate }) => (candidate && !isAccepted(accept, candidate.fingerprint) ? candidate : []));
  const doubt = ({ isCutShort, refusedHosts }: Candidate): number => Number(isCutShort || refusedHosts.length > 0);
  return [...Map.groupBy(candidates, ({ fingerprint }) => fingerprint).values()].map((group) =>
    group.toSorted((a, b) => doubt(a) - doubt(b)),
  );
}

/** Puts into words all that needs a trial's steps, so that the rest can be worked out without them. */
export function storedRunOf(
  state: Pick<RunState, "trials" | "results" | "confirmations" | "services" | "demands" | "accept">,
  replayCommand: (trace: string) => string,
): StoredRun {
  return {
    plan: state.trials.map(plannedTrial),
    results: state.results.map(storedResult),
    confirmations: groupCandidates(state).flatMap((group) => {
      const own = state.confirmations.filter(({ candidates }) =>
        candidates.some((candidate) => group.includes(candidate)),
      );
      return (own.length > 0 ? own : [unconfirmed(group, "no_time")]).map((confirmation) => ({
        seen_as: group[0]!.fingerprint,
        failure: describe(
          isOutOfOrder(confirmation, state) ? { ...confirmation, outcome: "out_of_order" } : confirmation,
          replayCommand(confirmation.trace),
        ),
      }));
    }),
    services: state.services,
    demands: state.demands,
    accept: state.accept,
  };
}

/** The config promises only that a round works. A refusal that nothing but a walk meets, with no fault too, is of its order. */
function isOutOfOrder({ outcome, failure, candidates }: Confirmation, { results }: Pick<RunState, "results">): boolean {
  const seenIn = results.filter(({ candidate }) => candidate && candidates.includes(candidate));
  return (
    outcome === "needs_no_fault" && (failure.status ?? 500) < 500 && seenIn.every(({ trial }) => trial.tier === "walk")
  );
}

export function plannedTrial({ id, tier, target, fault }: PlannedTrial): PlannedTrial {
  return { id, tier, target, fault };
}

function storedResult({ trial, judgement, weaknesses, candidate, durationS }: TrialResult): StoredTrial {
  return {
    id: trial.id,
    duration_s: durationS,
    targets: judgement.targets,
    reached: judgement.reached,
    tested: judgement.held,
    symptoms: judgement.symptoms.map(({ kind }) => kind),
    faults_injected: judgement.faultsInjected,
    writes_read_back: judgement.writesReadBack,
    checks_run: judgement.checksRun,
    weaknesses: weaknesses.map((weakness) => ({
      ...inWords(trial.actions, weakness.violation),
      ...causeIn(weakness),
      target: trial.target || (judgement.targets[0] ?? ""),
      evidence: weakness.violation.evidence,
      first_seen_s: weakness.firstSeenS,
    })),
    candidate: candidate
      ? {
          fingerprint: candidate.fingerprint,
          kind: candidate.failure.kind,
          title: titleOf(candidate.script, candidate.failure),
          targets: targetsOf(candidate.script),
          first_seen_s: candidate.firstSeenS,
          is_cut_short: candidate.isCutShort,
          is_excused: candidate.refusedHosts.length > 0,
        }
      : null,
  };
}

function causeIn({ fingerprint, blame }: Cause): Cause {
  return { fingerprint, blame };
}

function inWords(
  steps: readonly Step[],
  violation: Violation,
): Pick<Finding, "kind" | "dimension" | "title" | "advice"> {
  return {
    kind: violation.kind,
    dimension: checkerOf(violation).dimension,
    title: titleOf(steps, violation),
    advice: adviceOn(steps, violation),
  };
}

function describe(confirmation: Confirmation, replayCommand: string): Finding | Unconfirmed {
  const { candidates, outcome, script, failure, logs, trace, replay } = confirmation;
  const targets = targetsOf(script);
  const { advice, ...words } = inWords(script, failure);
  const refused = outcome === "outside_host_refused" ? [`We refused ${candidates[0]!.refusedHosts.join(", ")}`] : [];
  const described = {
    ...causeIn(confirmation),
    signature: signatureOf(failure),
    ...words,
    target: targets[0] ?? "",
    targets,
    cause: faultsInWords(script),
    evidence: [failure.message, ...failure.evidence, ...refused],
    logs,
    first_seen_s: Math.min(...candidates.map(({ firstSeenS }) => firstSeenS)),
    trace,
    replay,
    replay_command: replayCommand,
  };
  return outcome === "confirmed"
    ? { ...described, advice }
    : { ...described, why: outcome, explanation: EXPLANATIONS[outcome] };
}
