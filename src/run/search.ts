import { setTimeout as sleep } from "node:timers/promises";
import {
  isAccepted,
  missFingerprint,
  type Sighting,
  suspectActions,
  symptomFingerprint,
  type Tally,
} from "../judge/tally.ts";
import { judgeTrial, type Symptom } from "../judge/verdict.ts";
import type { Action } from "../model/action.ts";
import type { Failure, Miss } from "../model/failure.ts";
import { firstHit } from "../model/fault-action.ts";
import type { Result } from "../model/result.ts";
import type { Seen } from "../model/seen.ts";
import { serviceHit } from "../model/target.ts";
import type { ActionRecord } from "../model/trace.ts";
import { isEssential, type Trial, USUAL_TIME_S } from "../model/trial.ts";
import type { Executor } from "../trial/executor.ts";
import { haltOf, isOurFailure, logsOf } from "./halt.ts";
import { hasLastedLongEnough } from "./rerun.ts";
import type { Workshop } from "./workshop.ts";

const TICK_MS = 50;

/** Runs the plan's trials in order, on as many lanes as fit, until they are done or the time is up. */
export class Search {
  /** Filled as trials end, so that a run that is stopped keeps what it learnt. */
  readonly tallies: Tally[] = [];
  readonly #workshop: Workshop;
  readonly #seen: Seen;
  #queue: Trial[];
  readonly #essentialTrials: number;
  /** The time that counts against `max_time`. */
  #spentS: number;
  /** Fingerprints of the failures that some trial has waited out. */
  readonly #knownFailures = new Set<string>();
  /** The victim of the first weakness of each kind on each service. */
  readonly #knownWeaknesses = new Map<string, string>();
  /** The failure that each lane is waiting out, or that ended it after its full time. */
  readonly #suspects = new Map<Executor, Sighting>();
  #error: { cause: unknown } | undefined;

  constructor(workshop: Workshop, seen: Seen, trials: Trial[], spentS: number) {
    this.#workshop = workshop;
    this.#seen = seen;
    this.#queue = [...trials];
    this.#essentialTrials = trials.filter(({ tier }) => isEssential(tier)).length;
    this.#spentS = spentS;
  }

  /** Set unless all the essential trials have run. */
  get partial(): Result["partial"] {
    const [planned, run] = [
      this.#essentialTrials,
      this.tallies.filter(({ trial }) => trial.tier !== "scenario" && isEssential(trial.tier)).length,
    ];
    if (run === planned) return null;
    return { needs_s: Math.ceil(run === 0 ? this.#spentS + 2 * planned : (this.#spentS * planned) / run) };
  }

  /** Once no more trials will start, `onSuspects` is told, again and again, of the failures that may need confirming. */
  async run(first: Executor, onSuspects: (suspects: Sighting[]) => void): Promise<void> {
    const { lanes } = this.#workshop;
    const working = new Set<Promise<void>>();
    const work = (lane: Promise<Executor>): void => {
      const task: Promise<void> = lane
        .then((executor) => this.#work(executor))
        .catch((cause: unknown) => void (this.#error ??= { cause }))
        .finally(() => working.delete(task));
      working.add(task);
    };
    work(Promise.resolve(first));
    for (let lastMs = performance.now(); working.size > 0 || this.#hasMore;) {
      // A lane costs a start-up, which the last few trials would not repay.
      if (this.#hasMore && lanes.hasRoom && this.#queue.length > lanes.live / 2)
        work(this.#workshop.freshLane({ admitted: lanes.admitNow() }));
      await sleep(TICK_MS);
      if (!this.#hasMore && !this.#error) onSuspects([...this.#suspects.values()]);
      // Waiting out a broken stack is not searching.
      if (!lanes.isBlocked) this.#spentS += (performance.now() - lastMs) / 1000;
      lastMs = performance.now();
    }
    this.#workshop.rules.signal.throwIfAborted();
    if (this.#error) throw this.#error.cause;
  }

  get #hasMore(): boolean {
    const { config, signal } = this.#workshop.rules;
    const [next] = this.#queue;
    if (!next || this.#error || signal.aborted) return false;
    return this.#spentS < (config.max_time ?? (isEssential(next.tier) ? Infinity : USUAL_TIME_S));
  }

  async #work(executor: Executor): Promise<void> {
    const history: Action[] = [];
    let sighting: Sighting | undefined;
    try {
      while (this.#hasMore && !sighting) {
        if (this.#workshop.lanes.isCrowded) await sleep(TICK_MS);
        else sighting = await this.#try(executor, this.#queue.shift()!, history);
      }
    } finally {
      const trace = await this.#workshop.retire(
        executor,
        executor.records.some(({ trial, name }) => trial !== undefined || name === "calibrate"),
      );
      if (sighting) sighting.trace = trace!;
    }
  }

  async #try(executor: Executor, trial: Trial, history: Action[]): Promise<Sighting | undefined> {
    const { emit, rules } = this.#workshop;
    const startedAtMs = performance.now();
    emit({ type: "trial-started", id: trial.id });
    const first = await this.#once(executor, trial, history);
    const verdict = judgeTrial(first.records, this.#seen);
    const firstSeenS = firstSeenAt(performance.now());
    let { sighting } = first;
    const keyOf = ({ kind }: Symptom): string => `${kind} ${serviceHit(firstHit(trial.actions))}`;
    // Only `core` is scored. Elsewhere, the same weakness on the same service is the same bug, and needs no second look.
    const earlierVictim = (symptom: Symptom): string | undefined =>
      trial.tier === "core" ? undefined : this.#knownWeaknesses.get(keyOf(symptom));
    verdict.symptoms = verdict.symptoms.map((symptom) => ({
      ...symptom,
      victim: earlierVictim(symptom) ?? symptom.victim,
    }));
    const known = verdict.symptoms.filter(
      (symptom) =>
        earlierVictim(symptom) !== undefined || isAccepted(rules.config.accept, symptomFingerprint(trial, symptom)),
    );
    let weaknesses = sighting ? [] : known;
    if (!sighting && weaknesses.length < verdict.symptoms.length) {
      const second = await this.#once(executor, { ...trial, actions: trial.actions.map(withoutLongWait) }, history);
      const again = judgeTrial(second.records, this.#seen);
      weaknesses = verdict.symptoms.filter(
        (symptom) =>
          known.includes(symptom) ||
          again.symptoms.some(({ kind, victim }) => kind === symptom.kind && victim === symptom.victim),
      );
      verdict.faultsInjected += again.faultsInjected;
      ({ sighting } = second);
    }
    for (const symptom of weaknesses)
      if (!this.#knownWeaknesses.has(keyOf(symptom))) this.#knownWeaknesses.set(keyOf(symptom), symptom.victim);
    if (trial.fault === "blackhole" && weaknesses.some(({ kind }) => kind === "hang"))
      this.#putOffLateReplies(trial.target);

    const durationS = Math.round(performance.now() - startedAtMs) / 1000;
    this.tallies.push({
      trial,
      verdict,
      weaknesses: weaknesses.map((symptom) => ({ ...symptom, firstSeenS })),
      sighting,
      durationS,
    });
    emit({ type: "trial-finished", id: trial.id, outcome: outcomeSoFar(this.tallies.at(-1)!), duration_s: durationS });
    return sighting;
  }

  /** A caller that waits out a silent link will most likely wait out each late reply too, which takes long and shows nothing new. */
  #putOffLateReplies(link: string): void {
    const isPutOff = ({ fault, target }: Trial): number => Number(fault === "late-reply" && target === link);
    this.#queue = this.#queue.toSorted((a, b) => isPutOff(a) - isPutOff(b));
  }

  async #once(
    executor: Executor,
    trial: Trial,
    history: Action[],
  ): Promise<{ records: ActionRecord[]; sighting?: Sighting }> {
    const { lanes, rules } = this.#workshop;
    const from = executor.records.length;
    let isCutShort = false;
    const sight = (failure: Failure, sinceS: number): Sighting => {
      const records = executor.records.slice(from);
      return {
        fingerprint: missFingerprint(suspectActions(trial.tier, records, history), failure),
        failure,
        script: trial.actions.slice(0, records.length),
        history,
        leadS: sinceS - records[0]!.timestamp_offset,
        firstSeenS: firstSeenAt(executor.startedAtMs + 1000 * sinceS),
        logs: [],
        trace: "",
        isCutShort,
      };
    };
    const onMiss = (miss: Miss, failingForS: number): boolean => {
      if (!hasLastedLongEnough(rules.config, miss, failingForS)) return false;
      const { index, name } = executor.records.at(-1)!;
      const sinceS = (performance.now() - executor.startedAtMs) / 1000 - failingForS;
      const suspect = sight({ ...miss, action_index: index, action_name: name }, sinceS);
      const { fingerprint } = suspect;
      // The score rests on `core`, so each of its trials gets its full time.
      isCutShort =
        miss.excuse !== undefined ||
        isAccepted(rules.config.accept, fingerprint) ||
        (trial.tier !== "core" && this.#knownFailures.has(fingerprint));
      if (!isCutShort) this.#suspects.set(executor, suspect);
      return isCutShort;
    };
    const records = await lanes.run(executor, trial.actions, { onMiss });
    const { failure } = executor;
    if (failure && isOurFailure(failure)) throw await haltOf(executor);
    if (!failure) {
      this.#suspects.delete(executor);
      history.push(...trial.actions);
      return { records };
    }
    const { result, timestamp_offset: offsetS } = records.at(-1)!;
    const sighting = { ...sight(failure, result.failing_since ?? offsetS), logs: await logsOf(executor) };
    if (isCutShort || failure.excuse || isAccepted(rules.config.accept, sighting.fingerprint))
      this.#suspects.delete(executor);
    else {
      this.#knownFailures.add(sighting.fingerprint);
      this.#suspects.set(executor, sighting);
    }
    return { records, sighting };
  }
}

/** From a reading of `performance.now`, to the tenth of a second. */
export function firstSeenAt(ms: number): number {
  return Math.round(ms / 100) / 10;
}

/** To see a hang again, the request's own time-out is long enough. */
function withoutLongWait(action: Action): Action {
  return action.kind === "request" && action.params.repeat
    ? { ...action, params: { ...action.params, wait_s: undefined } }
    : action;
}

export function outcomeSoFar({
  sighting,
  weaknesses,
  verdict,
}: Tally): "failed" | "weakness" | "passed" | "not_exercised" {
  if (sighting) return "failed";
  return weaknesses.length > 0 ? "weakness" : verdict.targets.length > 0 ? "passed" : "not_exercised";
}
