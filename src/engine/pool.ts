import { faultsIn, servicesDowned } from "../checkers/faults-in.ts";
import { trialEvents } from "../core/history.ts";
import type { OutsideCall } from "../core/hub.ts";
import type { Step } from "../core/step.ts";
import type { StepRecord, Trace } from "../core/trace.ts";
import { lastingSetup, warmUpSteps } from "../plan/steps.ts";
import type { StackSource } from "../stack/stack.ts";
import type { RunContext, TrialOptions } from "./context.ts";
import { Executor } from "./executor.ts";
import { haltOf } from "./halt.ts";
import { Lane } from "./lane.ts";

const MOST_LANES = 16;
/** Most of a trial is waiting, so a core can serve several lanes of a stack that boots lightly. */
const LANES_A_CORE = { light: 4, heavy: 1 };
const HEAVY_BOOT_CPU_S = 15;
const HUB_BYTES = 64 * 2 ** 20;
/** Below this share of idle CPU, another lane would only slow the others. */
const ROOM_IDLE_SHARE = 0.3;
/** Above this share, the stacks that are starting only wait, as for a health check's interval, and more may join them. */
const WAITING_IDLE_SHARE = 0.7;
const CROWDED_IDLE_SHARE = 0.05;
const ADMISSION_POLL_MS = 50;
const ADMISSION_GAP_MS = 250;
/** A lane that has failed for this long is only waiting out its time. */
const STUCK_S = 1.5;
const START_TRIES = 3;

/** Where traces go. A path is relative to the result. */
export type TraceStore = { writeTrace(trace: Trace): string; sha256Of(path: string): string | undefined };

/** The stacks that run side by side. A new one is let in while there is memory for it and CPU to spare. */
export class Pool {
  readonly context: RunContext;
  readonly source: StackSource;
  readonly traces: TraceStore;
  /** One, until a stack has been measured. */
  most = 1;
  readonly #isAlone: boolean;
  readonly #live = new Set<Executor>();
  readonly #starting = new Set<Executor>();
  readonly #running = new Set<Executor>();
  readonly #stuck = new Set<Executor>();
  readonly #outsideCalls = new Map<symbol, OutsideCall[]>();
  #mostStarting = 1;
  #admittedAtMs = -Infinity;
  #queue: Promise<unknown> = Promise.resolve();
  /** The last lane on a stack that outlives its lanes. */
  #attached: Lane | undefined;

  /** With `isAlone`, only one copy of the stack can run at a time. */
  constructor(context: RunContext, source: StackSource, traces: TraceStore, isAlone: boolean) {
    [this.context, this.source, this.traces, this.#isAlone] = [context, source, traces, isAlone];
  }

  get live(): number {
    return this.#live.size;
  }

  /** Each lane has a stack that no other has used. */
  get isFresh(): boolean {
    return this.#attached === undefined;
  }

  get outsideCalls(): OutsideCall[] {
    return [...this.#outsideCalls.values()].flat();
  }

  /** Every lane that there may be is waiting out a broken stack. */
  get isBlocked(): boolean {
    return this.#stuck.size >= this.most;
  }

  /** One more trial now would only slow those under way, until their requests timed out. */
  get isCrowded(): boolean {
    const { clock } = this.context;
    return this.#running.size - this.#stuck.size >= 2 * clock.cores && clock.idleShare() < CROWDED_IDLE_SHARE;
  }

  get hasRoom(): boolean {
    const { clock } = this.context;
    const idleShare = clock.nowMs() - this.#admittedAtMs > ADMISSION_GAP_MS ? clock.idleShare() : 0;
    return (
      this.#live.size < this.most &&
      this.#starting.size < this.#mostStarting * (idleShare > WAITING_IDLE_SHARE ? 2 : 1) &&
      (this.#live.size - this.#stuck.size < 2 || idleShare > ROOM_IDLE_SHARE)
    );
  }

  /** An executor whose stack is yet to be made. It counts as starting until `started`. */
  admitNow(): Executor {
    const { config, clock } = this.context;
    const done = this.#attached ? config.setup : this.source.hasSnapshot ? lastingSetup(config) : [];
    const executor = new Executor(this.context, {
      open: () => this.source.create(),
      doneSetup: done.map(({ name }) => name),
      earlier: this.#attached,
    });
    this.#live.add(executor);
    this.#starting.add(executor);
    this.#admittedAtMs = clock.nowMs();
    return executor;
  }

  /** The same, once there is room. First come, first served. */
  admit(): Promise<Executor> {
    const turn = this.#queue.then(async () => {
      while (!this.hasRoom) await this.context.clock.sleep(ADMISSION_POLL_MS, this.context.signal);
      return this.admitNow();
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  started(executor: Executor): void {
    this.#starting.delete(executor);
    if (!executor.failure && !executor.lane?.stack.capabilities.has("fresh")) this.#attached = executor.lane;
  }

  /** A stack that has been set up and warmed, and has seen no fault. One stack has started already, so a failure here gets more tries. */
  async freshLane(admitted?: Executor): Promise<Executor> {
    const { config, flow } = this.context;
    for (let tries = 1; ; tries += 1) {
      const executor = (tries === 1 && admitted) || (await this.admit());
      await this.run(executor, warmUpSteps(config, flow.round), { isFair: true });
      this.started(executor);
      if (!executor.failure) return executor;
      if (tries === START_TRIES) await this.haltIfFailed(executor);
      await this.retire(executor, false);
    }
  }

  /** Runs steps on a lane, and keeps track of whether it is stuck. */
  async run(executor: Executor, steps: readonly Step[], options: TrialOptions = {}): Promise<StepRecord[]> {
    const onFailing: TrialOptions["onFailing"] = (violation, failingForS) => {
      if (failingForS > STUCK_S && !this.#starting.has(executor)) this.#stuck.add(executor);
      return options.onFailing?.(violation, failingForS) ?? false;
    };
    this.#running.add(executor);
    try {
      const records = await executor.run(steps, { ...options, onFailing });
      // If the hub has died, the failure says so.
      const calls = await executor.lane?.stack.outsideCalls().catch(() => undefined);
      if (calls?.length) this.#outsideCalls.set(executor.id, calls);
      return records;
    } catch (error) {
      // Its caller may never retire it, and others would wait for its place for ever. The run's last sweep takes its stack.
      this.#free(executor);
      throw error;
    } finally {
      this.#running.delete(executor);
      this.#stuck.delete(executor);
    }
  }

  /** For work that keeps up with another lane, and so takes no more of the machine than a lane that is stuck. */
  async mostlyWaiting(executor: Executor, work: () => Promise<void>): Promise<void> {
    this.#stuck.add(executor);
    await work().finally(() => this.#stuck.delete(executor));
  }

  /** A stack that fails with no fault leaves nothing to test. */
  async haltIfFailed(executor: Executor): Promise<void> {
    if (!executor.failure) return;
    const halt = await haltOf(executor);
    await this.retire(executor, true);
    throw halt;
  }

  /** Sizes the pool from a stack that has just started. */
  async measure({ lane }: Executor): Promise<void> {
    if (this.#isAlone || !lane) return;
    const { config, clock } = this.context;
    const { bytes, cpuS } = await lane.stack.usage();
    const weight = cpuS > HEAVY_BOOT_CPU_S ? "heavy" : "light";
    // A stack grows under load, and the machine has other work.
    const fit = 1 + Math.floor((await this.source.spareBytes()) / (2 * bytes + HUB_BYTES));
    this.most = Math.min(config.lanes ?? MOST_LANES, fit, LANES_A_CORE[weight] * clock.cores);
    this.#mostStarting = weight === "heavy" ? 1 : Math.max(2, clock.cores);
  }

  /** Watching a stack is mostly waiting, which is time enough to make the next ones. Booting them would disturb it. */
  prepareNext(): void {
    this.source.prepare(Math.min(this.#mostStarting, this.most - this.#live.size));
  }

  /** Takes the stack down, unless it is left running, and frees its place. Returns the path of the trace, if one is kept. */
  async retire(
    executor: Executor,
    keepsTrace: boolean,
    ending: "down" | "leave_running" = "down",
  ): Promise<string | undefined> {
    try {
      if (!this.isFresh && executor.failure && !this.context.signal.aborted) await revive(executor);
      await executor.run([{ kind: "lifecycle", name: ending, params: {} }]);
    } finally {
      executor.recorder.close();
      this.#free(executor);
    }
    return keepsTrace ? this.traces.writeTrace(executor.trace()) : undefined;
  }

  #free(executor: Executor): void {
    this.#live.delete(executor);
    this.#starting.delete(executor);
  }
}

/** There is no fresh copy of an attached stack. A caller that a fault has wedged is restarted, if the user lets us restart it. */
async function revive({ lane, history, failure }: Executor): Promise<void> {
  const faults = faultsIn(trialEvents(history));
  // Neither says that the stack is broken.
  if (!lane || faults.length === 0 || failure?.kind === "broken_expectation" || failure?.kind === "scenario_aborted")
    return;
  await lane.injector.heal();
  const { services = lane.stack.services, exclude } = lane.context.config;
  const spared = [...servicesDowned(faults), ...exclude];
  for (const service of services.filter((name) => !spared.includes(name))) {
    await lane.stack.stop(service, "all");
    await lane.stack.start(service);
  }
}
