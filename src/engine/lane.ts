import { faultsIn, servicesDowned } from "../checkers/faults-in.ts";
import { standingFailure } from "../checkers/judge.ts";
import { eventsOf, type History, trialEvents } from "../core/history.ts";
import { packageOf } from "../faults/index.ts";
import { isOurFailure, type Violation } from "../core/failure.ts";
import type { Replica, Stack } from "../stack/stack.ts";
import { type Access, Client } from "../workload/client.ts";
import { accessTo, recoveryTimeoutS, type RunContext, type TrialOptions } from "./context.ts";
import { Deadline, pauseMs } from "./deadline.ts";
import { Injector } from "./injector.ts";
import { Meter } from "./meter.ts";
import { Readiness } from "./readiness.ts";
import { Recorder } from "./recorder.ts";
import { sendRound } from "./round.ts";
import { Sampler } from "./sampler.ts";
import { Sender } from "./sender.ts";
import { User } from "./user.ts";

/** How long a failure may last since the deadline was last reset. It is undefined while nothing fails and the wait goes on. */
export type Limit = (violation: Violation | undefined) => number;

/** One stack while it is being tested, with all that acts on it. */
export class Lane {
  readonly stack: Stack;
  readonly context: RunContext;
  readonly recorder: Recorder;
  readonly sender: Sender;
  readonly injector: Injector;
  readonly readiness: Readiness;
  readonly user: User;
  readonly sampler = new Sampler();
  options: TrialOptions = {};
  /** Until then, a service that exits cleanly was a job. */
  hasHadFault = false;
  #deadline: Deadline;
  #exitsRecorded = 0;
  #lastUserId = 0;

  /** `earlier` is the last lane on an attached stack, whose user has been set up already. */
  constructor(stack: Stack, context: RunContext, recorder: Recorder, earlier?: Lane) {
    [this.stack, this.context, this.recorder] = [stack, context, recorder];
    const access: Access = {
      ...accessTo(stack, context),
      onSample: (sample) =>
        this.sampler.add({ ...sample, at_s: Math.round(recorder.nowS() * 1000 - sample.ms) / 1000 }),
    };
    this.sender = new Sender(context, stack, recorder, earlier?.sender);
    this.user =
      earlier?.user.fork(0, this.sender, earlier.user.client.fork(access)) ??
      new User(0, context, this.sender, new Client(access), { values: context.config.initial_state, sources: {} });
    this.injector = new Injector(stack, recorder, context);
    this.readiness = new Readiness(this);
    this.#deadline = new Deadline(context.clock);
  }

  get history(): History {
    return this.recorder.history;
  }

  get recoveryS(): number {
    return recoveryTimeoutS(this.context.config) + this.injector.backOffS;
  }

  anotherUser(): User {
    return this.user.fork(++this.#lastUserId);
  }

  /** The stack has just been started or healed, so its time to recover starts now. */
  resetDeadline(): void {
    this.#deadline = new Deadline(this.context.clock);
  }

  /** From here on, an exit is no longer that of a job. */
  async beforeFault(): Promise<void> {
    if (!this.hasHadFault) await this.#noteJobs();
    this.hasHadFault = true;
  }

  /** Makes attempts until the checkers find no failure, or the time is up. An attempt that gives false has more to wait for. */
  async retryUntil(attempt: () => Promise<unknown>, limitS: Limit = () => this.recoveryS): Promise<boolean> {
    const { recorder, context } = this;
    const sinceS = recorder.nowS();
    // A boot needs the CPU, so even the search allows for a starved machine until the stack is ready.
    for (let isBooting = true; ;) {
      // The last attempt starts after the time is up, so one slow attempt cannot use it all.
      const spentS = this.#deadline.spentS(isBooting || this.options.isFair === true);
      recorder.record({ type: "attempt" });
      const isDone = (await this.lookAtServices()) && (await attempt()) !== false;
      const violation = standingFailure(this.history);
      isBooting = violation?.kind === "readiness_timeout";
      const isLate = spentS >= limitS(violation);
      if (!violation && (isDone || isLate)) return true;
      const failingForS = recorder.nowS() - sinceS;
      if (violation) {
        const isFinal = violation.kind === "service_down" || isOurFailure(violation);
        const isCutShort = !isFinal && !isLate && this.options.onFailing?.(violation, failingForS);
        if (isFinal || isLate || isCutShort) {
          await this.#giveUp(sinceS, !isFinal && !isCutShort);
          return false;
        }
      }
      await context.clock.sleep(pauseMs(failingForS * 1000), context.signal);
    }
  }

  /** Records the exits so far, and any service that nothing will start again. False if there is one: waiting is of no use. */
  async lookAtServices(): Promise<boolean> {
    const { stack, context } = this;
    const exited = (await this.#noteJobs()).filter(
      ({ service, state, exitCode }) => state === "exited" && (!stack.jobs.has(service) || exitCode !== 0),
    );
    const down = exited.find(({ service }) => !context.config.restart_crashed || stack.jobs.has(service));
    const restarted = down ? [] : exited.map(({ service }) => service);
    this.recordExits(restarted);
    if (down) this.recorder.record({ type: "down", service: down.service, exit_code: down.exitCode });
    for (const service of restarted) await stack.start(service);
    return !down;
  }

  recordExits(restartedByUs: string[] = []): void {
    for (const crash of this.stack.crashes.slice(this.#exitsRecorded))
      this.recorder.record({
        type: "exit",
        ...crash,
        restarted_by_us: restartedByUs.includes(crash.service) || undefined,
      });
    this.#exitsRecorded = this.stack.crashes.length;
  }

  /** A service that has finished cleanly, with no fault to blame, was a job. */
  async #noteJobs(): Promise<Replica[]> {
    const replicas = await this.stack.replicas();
    if (this.hasHadFault) return replicas;
    for (const [service, own] of Map.groupBy(replicas, (replica) => replica.service))
      if (own.every(({ state, exitCode }) => state === "exited" && exitCode === 0)) this.stack.jobs.add(service);
    return replicas;
  }

  /** Records what may explain the failure. With `showsTraffic`, one more round shows which links no longer carry what they did. */
  async #giveUp(sinceS: number, showsTraffic: boolean): Promise<void> {
    const { stack, recorder } = this;
    const isUp = await this.lookAtServices();
    recorder.record({ type: "gave-up", since_s: sinceS, hints: await stack.hints() });
    if (!this.hasHadFault) return;
    const events = trialEvents(this.history);
    const rebooted = [
      ...eventsOf(events, "exit").map(({ service }) => service),
      ...servicesDowned(faultsIn(events).filter(({ step }) => packageOf(step).reboots)),
    ];
    for (const { service, host, outcome, neededToBoot } of await stack.outsideCalls())
      if (outcome === "refused" && neededToBoot && rebooted.includes(service))
        recorder.record({ type: "host-refused", service, host: this.context.secrets.mask(host) });
    if (!showsTraffic || !isUp || !stack.capabilities.has("links")) return;
    const meter = await Meter.start(stack);
    await sendRound(this);
    recorder.record({ type: "traffic", busy: await meter.busy() });
  }
}
