import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Action } from "../model/action.ts";
import { serviceDowned, distinctFaults } from "../model/fault-action.ts";
import { lastingSetup } from "../plan/steps.ts";
import type { StackFactory } from "../stack/stack-factory.ts";
import { Executor } from "../trial/executor.ts";
import { IdleGauge } from "../trial/patience.ts";
import type { Manner, Rules } from "../trial/rules.ts";
import type { Session } from "../trial/session.ts";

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

/** The stacks that run side by side. A new one is let in while there is memory for it and CPU to spare. */
export class Lanes {
  /** One, until a stack has been measured. */
  most = 1;
  readonly #factory: StackFactory;
  readonly #rules: Rules;
  readonly #isAlone: boolean;
  readonly #live = new Set<Executor>();
  readonly #starting = new Set<Executor>();
  readonly #running = new Set<Executor>();
  readonly #stuck = new Set<Executor>();
  readonly #gauge = new IdleGauge();
  #mostStarting = 1;
  #admittedAtMs = -Infinity;
  #queue: Promise<unknown> = Promise.resolve();
  #attachedSession: Session | undefined;

  constructor(factory: StackFactory, rules: Rules, isAlone: boolean) {
    this.#factory = factory;
    this.#rules = rules;
    this.#isAlone = isAlone;
  }

  get live(): number {
    return this.#live.size;
  }

  /** Every lane that there may be is waiting out a broken stack. */
  get isBlocked(): boolean {
    return this.#stuck.size >= this.most;
  }

  /** One more trial now would only slow those under way, until their requests timed out. */
  get isCrowded(): boolean {
    return (
      this.#running.size - this.#stuck.size >= 2 * availableParallelism() && this.#gauge.read() < CROWDED_IDLE_SHARE
    );
  }

  get hasRoom(): boolean {
    const idleShare = performance.now() - this.#admittedAtMs > ADMISSION_GAP_MS ? this.#gauge.read() : 0;
    return (
      this.#live.size < this.most &&
      this.#starting.size < this.#mostStarting * (idleShare > WAITING_IDLE_SHARE ? 2 : 1) &&
      (this.#live.size - this.#stuck.size < 2 || idleShare > ROOM_IDLE_SHARE)
    );
  }

  /** An executor whose stack is yet to be made. It counts as starting until `started`. */
  admitNow(): Executor {
    const { config } = this.#rules;
    const session = this.#attachedSession;
    const done = session ? config.setup : this.#factory.hasSnapshot ? lastingSetup(config) : [];
    const executor = new Executor(this.#rules, {
      open: () => this.#factory.create(),
      doneSetup: done.map(({ name }) => name),
      session,
    });
    this.#live.add(executor);
    this.#starting.add(executor);
    this.#admittedAtMs = performance.now();
    return executor;
  }

  /** The same, once there is room. First come, first served. */
  admit(): Promise<Executor> {
    const turn = this.#queue.then(async () => {
      while (!this.hasRoom) await sleep(ADMISSION_POLL_MS, undefined, { signal: this.#rules.signal });
      return this.admitNow();
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  started(executor: Executor): void {
    this.#starting.delete(executor);
    if (this.#rules.config.attach && !executor.failure) this.#attachedSession = executor.scene?.session;
  }

  /** Runs actions on a lane, and keeps track of whether it is stuck. */
  async run(executor: Executor, actions: readonly Action[], manner: Manner = {}): ReturnType<Executor["run"]> {
    const onMiss: Manner["onMiss"] = (miss, failingForS) => {
      if (failingForS > STUCK_S && !this.#starting.has(executor)) this.#stuck.add(executor);
      return manner.onMiss?.(miss, failingForS) ?? false;
    };
    this.#running.add(executor);
    try {
      return await executor.run(actions, { ...manner, onMiss });
    } catch (error) {
      // Its caller may never retire it, and others would wait for its place for ever. The run's last sweep takes its stack.
      this.#free(executor);
      throw error;
    } finally {
      this.#running.delete(executor);
      this.#stuck.delete(executor);
    }
  }

  /** Sizes the pool from a stack that has just started. */
  async measure({ scene }: Executor): Promise<void> {
    if (this.#isAlone || !scene) return;
    const { bytes, cpuS } = await scene.stack.usage();
    const weight = cpuS > HEAVY_BOOT_CPU_S ? "heavy" : "light";
    // A stack grows under load, and the machine has other work.
    const fit = 1 + Math.floor((await this.#factory.spareBytes()) / (2 * bytes + HUB_BYTES));
    this.most = Math.min(this.#rules.config.lanes ?? MOST_LANES, fit, LANES_A_CORE[weight] * availableParallelism());
    this.#mostStarting = weight === "heavy" ? 1 : Math.max(2, availableParallelism());
  }

  /** Watching a stack is mostly waiting, which is time enough to make the next ones. Booting them would disturb it. */
  prepareNext(): void {
    this.#factory.prepare(Math.min(this.#mostStarting, this.most - this.#live.size));
  }

  /** Takes the stack down, unless it has been left running, and frees its place. */
  async retire(executor: Executor, ending: "down" | "leave_running" = "down"): Promise<void> {
    try {
      if (this.#rules.config.attach && executor.failure && !this.#rules.signal.aborted) await this.#revive(executor);
      await executor.run([{ kind: "lifecycle", name: ending, params: {} }]);
    } finally {
      this.#free(executor);
    }
  }

  #free(executor: Executor): void {
    this.#live.delete(executor);
    this.#starting.delete(executor);
  }

  /** There is no fresh copy of an attached stack. A caller that a fault has wedged is restarted, if the user lets us restart it. */
  async #revive({ scene, records, failure }: Executor): Promise<void> {
    // Neither says that the stack is broken.
    if (failure?.kind === "broken_expectation" || failure?.kind === "scenario_aborted") return;
    const faults = distinctFaults(
      records.filter(({ trial }) => trial !== undefined && trial === records.at(-1)?.trial),
    );
    if (!scene || faults.length === 0) return;
    await scene.injector.heal();
    const { services = scene.stack.services, exclude } = this.#rules.config;
    const faulted = faults.map(serviceDowned);
    for (const service of services.filter((name) => !faulted.includes(name) && !exclude.includes(name))) {
      await scene.stack.stop(service, "all");
      await scene.stack.start(service);
    }
  }
}
