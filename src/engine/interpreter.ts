import { setMaxListeners } from "node:events";
import { judge } from "../checkers/judge.ts";
import { lastEvent, scenarioOf, trialEvents } from "../core/history.ts";
import { packageOf } from "../faults/index.ts";
import { StackError } from "../core/errors.ts";
import { isPhase } from "../core/scenario.ts";
import type { DeferStep, FaultStep, InnerStep, LifecycleStep, ParallelStep } from "../core/step.ts";
import type { StepRecord, StepResult } from "../core/trace.ts";
import { burstSteps, scenarioSteps } from "../plan/scenario-steps.ts";
import { calibrate } from "./calibrate.ts";
import { Calls } from "./calls.ts";
import { accessTo } from "./context.ts";
import { Lane } from "./lane.ts";
import { LaneLoad } from "./load-steps.ts";
import { Meter } from "./meter.ts";
import { Recorder } from "./recorder.ts";
import { recover } from "./recovery.ts";
import { sendJudged, sendUnjudged } from "./request-steps.ts";
import { awaitBoot, startUp, waitReady } from "./start-up.ts";
import { type Branch, FaultWindow, WINDOW_CLOSED } from "./window.ts";

/** A runner kills a cancelled job within seconds, and the stacks have yet to be removed. */
const CANCELLED_UNDO_MS = 4000;

/** Carries out steps on one lane. It records what happens and judges none of it. Each step says whether the trial can go on. */
export class Interpreter {
  readonly #lane: Lane;
  readonly #main: Branch;
  readonly #deferred: DeferStep[] = [];
  /** Set while a scenario runs. */
  #scenario: { calls: Calls; load: LaneLoad } | undefined;

  constructor(lane: Lane) {
    const { signal } = lane.context;
    this.#lane = lane;
    this.#main = { user: lane.user, window: new FaultWindow(lane.context), ended: signal, signal };
  }

  /** `declared` are the faults that stand before a scenario. */
  async perform(record: StepRecord, declared: FaultStep[]): Promise<boolean> {
    if (record.kind === "fault" && record.phase !== undefined) return true;
    return record.kind === "scenario" ? this.#play(record.name, declared) : this.#step(record, this.#main);
  }

  async #steps(steps: InnerStep[], branch: Branch): Promise<boolean> {
    for (const step of steps) if (!(await this.#step(step, branch))) return false;
    return true;
  }

  async #step(step: InnerStep & { result?: StepResult }, branch: Branch): Promise<boolean> {
    const lane = this.#lane;
    const { result = {} } = step;
    if (!step.result) branch.signal.throwIfAborted();
    switch (step.kind) {
      case "lifecycle":
        return (await this.#lifecycle(step, result, branch)) ?? true;
      case "fault":
        if (packageOf(step).on === "exchange" && step.phase === undefined && !branch.window.admits(false))
          result.skipped = WINDOW_CLOSED;
        else await lane.beforeFault().then(() => lane.injector.inject(step, result));
        return true;
      case "lift":
        return lane.injector.lift((fault) => fault === step.fault).then(() => true);
      case "request": {
        const request = lane.sender.requestOf({ request: step.name, purpose: "judged" });
        if (!request) return malformed(lane.recorder, `there is no request named '${step.name}'`);
        if (step.params.validate) return sendJudged(lane, request, step, result);
        return sendUnjudged(lane, branch, request, step.result ? step : { ...step }, result).then(() => true);
      }
      case "round":
        if (step.name === "burst") return this.#steps(burstSteps(step.params.clients, lane.context.flow), branch);
        await lane.injector.heal();
        lane.resetDeadline();
        branch.window = new FaultWindow(lane.context);
        return recover(lane);
      case "scenario":
        return malformed(lane.recorder, "a scenario stands inside another");
      case "parallel":
        return this.#parallel(step, branch);
      case "defer":
        this.#deferred.push(step);
        return true;
      case "release":
        return this.#release(step.deferred, branch, true);
      case "mark":
        this.#scenario!.load.mark(step.name);
        return true;
      case "start-load":
        return this.#scenario!.load.start();
      case "stop-load":
        return this.#scenario!.load.stop();
      case "call":
        return this.#scenario!.calls.once(step, branch);
      case "repeat":
        return this.#scenario!.calls.repeat(step.order, branch);
      case "check-baseline":
        return this.#scenario!.calls.checkBaseline();
      case "await-probes":
        return this.#scenario!.calls.awaitProbes();
      case "check-integrity":
        return this.#scenario!.calls.checkIntegrity(branch);
    }
  }

  async #lifecycle(step: LifecycleStep, result: StepResult, branch: Branch): Promise<boolean | void> {
    const lane = this.#lane;
    const { stack, injector, recorder, context } = lane;
    switch (step.name) {
      case "up":
        return startUp(lane);
      case "wait_ready":
        branch.window = new FaultWindow(context);
        return waitReady(lane, step.params.before_setup ?? false);
      case "select":
        recorder.record({
          type: "error",
          kind: "scenario_state",
          message: "no request is eligible for the current captured state",
          evidence: [],
        });
        return false;
      case "calibrate":
        return calibrate(lane, result);
      case "wait": {
        const meter = await Meter.start(stack);
        await context.clock.sleep(step.params.seconds * 1000, branch.signal);
        return void (result.links = await meter.links());
      }
      case "await_boot":
        return awaitBoot(lane, step.params.service);
      case "await_hit":
        return injector.awaitHit(step.params.seconds, step.params.most_seconds);
      case "start_service":
        return injector.lift((fault) => fault.params.service === step.params.service);
      case "hold_worker":
      case "release_worker":
        return holdWorker(lane, step.params.service, step.name === "hold_worker");
      case "heal":
        return injector.heal();
      case "leave_running":
        return void (result.left_running = await stack.leaveRunning());
      case "down":
        return stack[Symbol.asyncDispose]();
    }
  }

  /** A branch that cannot go on ends the others' waits, and each is waited for. */
  async #parallel({ branches, isOwnUsers, endsWithFirst }: ParallelStep, outer: Branch): Promise<boolean> {
    const lane = this.#lane;
    const [stopped, firstEnded] = [new AbortController(), new AbortController()];
    const signal = AbortSignal.any([outer.signal, stopped.signal]);
    const ended = AbortSignal.any([signal, endsWithFirst ? firstEnded.signal : outer.ended]);
    setMaxListeners(0, signal, ended);
    const users = branches.map(() => (isOwnUsers ? lane.anotherUser() : outer.user));
    // They start with this user's values, and may change or delete what those name.
    if (isOwnUsers)
      for (const write of lane.context.flow.round.filter(({ repeatable, faultable }) => faultable && !repeatable))
        outer.user.markUnknown(write);
    const outcomes = await together(
      branches.map(async (steps, index) => {
        let goesOn = false;
        try {
          goesOn = await this.#steps(steps, {
            user: users[index]!,
            window: new FaultWindow(lane.context),
            ended,
            signal,
          });
        } catch (error) {
          if (!stopped.signal.aborted || outer.signal.aborted || error instanceof StackError) throw error;
        } finally {
          if (!goesOn) stopped.abort();
          if (index === 0) firstEnded.abort();
        }
        return goesOn;
      }),
    );
    if (isOwnUsers) for (const user of users) outer.user.expected.adopt(user.expected, user.hasCookies);
    return outcomes.every(Boolean);
  }

  async #play(name: string, declared: FaultStep[]): Promise<boolean> {
    const lane = this.#lane;
    const scenario = scenarioOf(lane.history);
    if (!scenario) return malformed(lane.recorder, `there is no scenario named '${name}'`);
    if (declared.some(({ phase = -1 }) => !scenario.method[phase] || !isPhase(scenario.method[phase])))
      return malformed(
        lane.recorder,
        `the scenario '${name}' no longer has the phases that the trace's faults belong to`,
      );
    await using load = new LaneLoad(lane, scenario);
    this.#scenario = { calls: new Calls(lane, scenario), load };
    let hasEnded = false;
    try {
      const goesOn = await this.#steps(scenarioSteps(scenario, declared, lane.context), this.#main);
      hasEnded = true;
      return goesOn;
    } finally {
      await this.#unwind(hasEnded);
    }
  }

  /** However a scenario ends, no fault of ours stays in place, and what was deferred runs. */
  async #unwind(hasEnded: boolean): Promise<void> {
    const lane = this.#lane;
    let branch = this.#main;
    if (branch.signal.aborted) {
      // An attached stack outlives a cancelled run, and must not stay as the method left it.
      const signal = AbortSignal.timeout(CANCELLED_UNDO_MS);
      const user = lane.user.fork(
        0,
        lane.sender,
        lane.user.client.fork(accessTo(lane.stack, { ...lane.context, signal })),
      );
      branch = { ...branch, user, signal, ended: signal };
    }
    await lane.injector.lift(() => true);
    const isCancelled = branch !== this.#main;
    for (const deferred of this.#deferred.toReversed())
      if (!isCancelled || deferred.outlivesCancel) await this.#release(deferred, branch, hasEnded);
    this.#deferred.length = 0;
  }

  async #release(deferred: DeferStep, branch: Branch, hasEnded: boolean): Promise<boolean> {
    const { history } = this.#lane;
    const at = this.#deferred.indexOf(deferred);
    if (at < 0) return true;
    if (deferred.when === "failed" && hasEnded && !judge(history).failure) return true;
    if (deferred.when === "not-aborted" && (!hasEnded || lastEvent(trialEvents(history), "error"))) return true;
    // One that was not due stays deferred, since the trial may yet fail.
    this.#deferred.splice(at, 1);
    return this.#steps(deferred.steps, branch);
  }
}

export async function holdWorker({ stack, recorder }: Lane, service: string, isHeld: boolean): Promise<void> {
  await (isHeld ? stack.pause(service, "all") : stack.unpause(service));
  recorder.record({ type: isHeld ? "worker-held" : "worker-released", service });
}

export function malformed(recorder: Recorder, message: string): false {
  recorder.record({ type: "error", kind: "trace_format", message, evidence: [] });
  return false;
}

/** Like `Promise.all`, but it lets every task finish before it throws. */
export async function together<T>(tasks: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
