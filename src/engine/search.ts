import { type Cause, causeOf } from "../checkers/cause.ts";
import { checkerOf } from "../checkers/index.ts";
import { judge, type Judgement } from "../checkers/judge.ts";
import { type Failure, isOurFailure, type Violation } from "../core/failure.ts";
import { scenarioIn } from "../core/fault-step.ts";
import { lastEvent, trialEvents } from "../core/history.ts";
import { methodActivities } from "../core/scenario-calls.ts";
import type { ScenarioReport } from "../core/scenario-report.ts";
import type { Step } from "../core/step.ts";
import type { StepRecord } from "../core/trace.ts";
import { isEssential, type Trial, USUAL_TIME_S } from "../core/trial.ts";
import type { RunState } from "../results/run-state.ts";
import { playedReport } from "../results/scenario/report.ts";
import { type Candidate, isAccepted, type SeenWeakness } from "../results/trial-result.ts";
import { Executor } from "./executor.ts";
import { haltOf, logsOf } from "./halt.ts";
import { Pool } from "./pool.ts";
import { hasLastedLongEnough } from "./rerun.ts";

const TICK_MS = 50;

export type SearchOptions = {
  /** The time that already counts against `max_time`. */
  spentS: number;
  /** One trial at a time, with no other stack beside it and no limit on the time, as scenarios need. */
  isAlone: boolean;
  /** The ids of the trials that passed on the base. One that fails now is waited out, even if its bug is known. */
  passedBefore: ReadonlySet<string>;
};

/** A stack, the steps that it has been through, and what its trace will stand behind. */
type Worker = { executor?: Executor; past: Step[]; candidate?: Candidate; reports: ScenarioReport[] };
type Attempt = { judgement: Judgement; symptoms: SeenWeakness[]; records: StepRecord[] };

/** Runs trials in order, on as many lanes as fit, until they are done or the time is up. */
export class Search {
  readonly #pool: Pool;
  readonly #state: RunState;
  readonly #options: SearchOptions;
  #queue: Trial[];
  #spentS: number;
  /** The cause of each failure that some trial has waited out, by how it looked before then. */
  readonly #knownFailures = new Map<string, Cause>();
  readonly #knownWeaknesses = new Set<string>();
  /** The failure that each lane is waiting out, or that ended it after its full time. */
  readonly #suspects = new Map<Executor, Candidate>();
  #error: { cause: unknown } | undefined;

  constructor(pool: Pool, state: RunState, trials: Trial[], options: SearchOptions) {
    [this.#pool, this.#state, this.#queue, this.#options, this.#spentS] = [
      pool,
      state,
      [...trials],
      options,
      options.spentS,
    ];
  }

  /** Once no more trials will start, `onSuspects` is told, again and again, of the failures that may need confirming. */
  async run(first: Executor, onSuspects: (suspects: Candidate[]) => void): Promise<void> {
    const pool = this.#pool;
    const { clock, signal } = pool.context;
    const working = new Set<Promise<void>>();
    const work = (lane: Promise<Executor>): void => {
      const task: Promise<void> = lane
        .then((executor) => this.#work({ executor, past: [], reports: [] }))
        .catch((cause: unknown) => void (this.#error ??= { cause }))
        .finally(() => working.delete(task));
      working.add(task);
    };
    work(Promise.resolve(first));
    for (let lastMs = clock.nowMs(); working.size > 0 || this.#hasMore; lastMs = clock.nowMs()) {
      // A lane costs a start-up, which the last few trials would not repay.
      const isWanted = this.#options.isAlone ? working.size === 0 : this.#queue.length > pool.live / 2;
      if (this.#hasMore && isWanted && pool.hasRoom) work(pool.freshLane(pool.admitNow()));
      await clock.sleep(TICK_MS);
      if (!this.#hasMore && !this.#error) onSuspects([...this.#suspects.values()]);
      // Waiting out a broken stack is not searching.
      if (!pool.isBlocked && !this.#options.isAlone) this.#spentS += (clock.nowMs() - lastMs) / 1000;
    }
    signal.throwIfAborted();
    if (this.#error) throw this.#error.cause;
    const essential = this.#state.trials.filter(({ tier }) => tier !== "scenario" && isEssential(tier)).length;
    const left = this.#queue.filter(({ tier }) => isEssential(tier)).length;
    if (left > 0)
      this.#state.partial = {
        needs_s: Math.ceil(
          left === essential ? this.#spentS + 2 * left : (this.#spentS * essential) / (essential - left),
        ),
      };
  }

  get #hasMore(): boolean {
    const { config, signal } = this.#pool.context;
    const [next] = this.#queue;
    if (!next || this.#error || signal.aborted) return false;
    return (
      this.#options.isAlone || this.#spentS < (config.max_time ?? (isEssential(next.tier) ? Infinity : USUAL_TIME_S))
    );
  }

  async #work(worker: Worker): Promise<void> {
    try {
      while (this.#hasMore && worker.executor) {
        if (this.#pool.isCrowded) await this.#pool.context.clock.sleep(TICK_MS);
        else await this.#try(worker, this.#queue.shift()!);
      }
    } finally {
      await this.#retire(worker);
    }
  }

  async #retire(worker: Worker): Promise<void> {
    const { executor, candidate, reports } = worker;
    if (!executor) return;
    Object.assign(worker, { executor: undefined, candidate: undefined, past: [], reports: [] });
    const path = await this.#pool.retire(
      executor,
      executor.records.some(({ trial, name }) => trial !== undefined || name === "calibrate"),
    );
    if (candidate) candidate.trace = path!;
    const sha256 = reports.length > 0 && this.#pool.traces.sha256Of(path!);
    for (const report of reports) report.trace = sha256 ? { path: path!, sha256 } : null;
  }

  async #try(worker: Worker, trial: Trial): Promise<void> {
    const { emit, config, clock } = this.#pool.context;
    const scenario = config.scenarios.find(({ name }) => name === scenarioIn(trial.actions));
    // The user's own activities may have changed the stack.
    const leavesChanges =
      scenario && methodActivities(scenario).length + scenario.setup.length + scenario.rollbacks.length > 0;
    const startedAtMs = clock.nowMs();
    emit({ type: "trial-started", id: trial.id });
    const hadPast = worker.past.length > 0;
    let last = await this.#once(worker, trial, trial.actions);
    // What an earlier trial left behind is no reason to give this one up.
    const wasHindered = last.judgement.failure?.kind === "scenario_aborted" || hasMovedAway(worker.executor!, trial);
    if (wasHindered && hadPast && this.#pool.isFresh) {
      await this.#retire(worker);
      last = await this.#once(worker, trial, trial.actions);
    }

    const { judgement, symptoms } = last;
    // A weakness of an essential trial is scored, so it is always seen twice. One that needs a control is seen again there.
    const isKnown = ({ fingerprint, violation }: SeenWeakness): boolean =>
      checkerOf(violation).needsControl ||
      isAccepted(config.accept, fingerprint) ||
      (!isEssential(trial.tier) && this.#knownWeaknesses.has(fingerprint));
    let weaknesses = judgement.failure ? [] : symptoms.filter(isKnown);
    if (!judgement.failure && weaknesses.length < symptoms.length) {
      if (leavesChanges) await this.#retire(worker);
      last = await this.#once(worker, trial, trial.actions.map(withoutLongWait));
      weaknesses = symptoms.filter(
        (one) => weaknesses.includes(one) || last.symptoms.some(({ fingerprint }) => fingerprint === one.fingerprint),
      );
      judgement.faultsInjected += last.judgement.faultsInjected;
      if (last.judgement.failure) judgement.held = last.judgement.held;
    }
    for (const { fingerprint } of weaknesses) this.#knownWeaknesses.add(fingerprint);
    if (trial.fault === "blackhole" && weaknesses.some(({ violation }) => violation.kind === "hang"))
      this.#putOffLateReplies(trial.target);

    const { candidate } = worker;
    const durationS = Math.round(clock.nowMs() - startedAtMs) / 1000;
    this.#state.results.push({ trial, judgement, weaknesses, candidate, durationS });
    if (scenario) {
      const report = playedReport(scenario, last.records, last.judgement);
      this.#state.scenarios[this.#state.scenarios.findIndex(({ name }) => name === scenario.name)] = report;
      worker.reports.push(report);
    }
    const outcome = candidate
      ? "failed"
      : weaknesses.length > 0
        ? "weakness"
        : judgement.targets.length > 0
          ? "passed"
          : "not_exercised";
    emit({ type: "trial-finished", id: trial.id, outcome, duration_s: durationS });
    if (worker.executor!.failure || leavesChanges) await this.#retire(worker);
  }

  /** A caller that waits out a silent link will most likely wait out each late reply too, which takes long and shows nothing new. */
  #putOffLateReplies(link: string): void {
    const isPutOff = ({ fault, target }: Trial): number => Number(fault === "late-reply" && target === link);
    this.#queue = this.#queue.toSorted((a, b) => isPutOff(a) - isPutOff(b));
  }

  async #once(worker: Worker, trial: Trial, steps: Step[]): Promise<Attempt> {
    const pool = this.#pool;
    const { config, clock } = pool.context;
    const executor = (worker.executor ??= await pool.freshLane());
    const { history, recorder } = executor;
    const from = executor.records.length;
    /** How the failure looked while it was being waited out, and the cause that it was taken for if it was cut short. */
    let look: string | undefined;
    let known: Cause | undefined;
    const candidateOf = (failure: Failure, sinceS: number): Candidate => ({
      ...(known ?? causeOf(history, failure)),
      failure,
      script: trial.actions.slice(0, executor.records.length - from),
      past: worker.past,
      firstSeenS: toTenths(recorder.startedAtMs + 1000 * sinceS),
      logs: [],
      trace: "",
      isCutShort: known !== undefined,
      refusedHosts: [],
    });
    const onFailing = (violation: Violation, failingForS: number): boolean => {
      if (!hasLastedLongEnough(config, violation, failingForS)) return false;
      const { index, name } = executor.records.at(-1)!;
      const suspect = candidateOf(
        { ...violation, action_index: index, action_name: name },
        recorder.nowS() - failingForS,
      );
      look = `${suspect.fingerprint} ${violation.victim}`;
      const earlier = this.#knownFailures.get(look);
      const needsProof = isEssential(trial.tier) || this.#options.passedBefore.has(trial.id);
      if (earlier && (!needsProof || isAccepted(config.accept, earlier.fingerprint))) known = earlier;
      else if (!isAccepted(config.accept, suspect.fingerprint)) this.#suspects.set(executor, suspect);
      return known !== undefined;
    };
    // A scenario may promise a time, which a starved machine must not break.
    const records = await pool.run(executor, steps, this.#options.isAlone ? { isFair: true } : { onFailing });

    const { failure } = executor;
    if (failure && isOurFailure(failure) && failure.kind !== "scenario_aborted") throw await haltOf(executor);
    const judgement = judge(history);
    this.#suspects.delete(executor);
    if (!failure) worker.past = [...worker.past, ...trial.actions];
    else if (!isOurFailure(failure)) {
      const { result, timestamp_offset: offsetS } = records.at(-1)!;
      const candidate = {
        ...candidateOf(failure, result.failing_since ?? offsetS),
        refusedHosts: judgement.refusedHosts,
        logs: await logsOf(executor),
      };
      worker.candidate = candidate;
      const isProof = !known && candidate.refusedHosts.length === 0;
      if (isProof && look)
        this.#knownFailures.set(look, { fingerprint: candidate.fingerprint, blame: candidate.blame });
      if (isProof && !isAccepted(config.accept, candidate.fingerprint)) this.#suspects.set(executor, candidate);
    }
    const firstSeenS = toTenths(clock.nowMs());
    return {
      judgement,
      records,
      symptoms: judgement.symptoms.map((violation) => ({ ...causeOf(history, violation), violation, firstSeenS })),
    };
  }
}

/** The run's clock starts with the command. */
function toTenths(ms: number): number {
  return Math.round(ms / 100) / 10;
}

/** To see a hang again, the request's own time-out is long enough. */
function withoutLongWait(step: Step): Step {
  return step.kind === "request" && step.params.repeat
    ? { ...step, params: { ...step.params, wait_s: undefined } }
    : step;
}

/** The trial's link carried each round at first, and now carries nothing, as after a failover. */
function hasMovedAway({ history, failure }: Executor, { target }: Trial): boolean {
  const links = lastEvent(trialEvents(history), "trial-ended")?.links;
  const isInRequests = Object.values(history.profile.requests).some(({ exchanges }) => target in exchanges);
  return !failure && isInRequests && links !== undefined && !(target in links);
}
