import { setTimeout as sleep } from "node:timers/promises";
import type { Miss } from "../model/failure.ts";
import type { ActionResult } from "../model/trace.ts";
import type { Stack } from "../stack/stack.ts";
import { type Access, Client } from "../workload/client.ts";
import { accessTo } from "./access.ts";
import { Injector } from "./injector.ts";
import { Patience, pauseMs } from "./patience.ts";
import { Readiness, serviceDown } from "./readiness.ts";
import { type Manner, recoveryTimeoutS, type Rules } from "./rules.ts";
import { Sampler } from "./sampler.ts";
import { Session } from "./session.ts";

const CRASH_LOOP = 3;

export type Insistence = {
  /** How long this miss may last since the clock was last reset. */
  limitS?: (miss: Miss) => number;
  /** Counts the attempts. */
  result: ActionResult;
};

/** One stack while it is being tested, with all that acts on it. */
export class Scene {
  readonly stack: Stack;
  readonly rules: Rules;
  readonly session: Session;
  readonly injector: Injector;
  readonly readiness: Readiness;
  readonly sampler = new Sampler();
  manner: Manner = {};
  /** Both since the last recovery: a fault has been injected, and a judged request has then been turned away. */
  isAfterFault = false;
  isLoggedOut = false;
  /** Seconds since the trace began. */
  readonly nowS: () => number;
  #patience = new Patience(false);
  #crashesBefore = 0;

  /** `earlier` is the session of an attached stack that has been set up already. */
  constructor(stack: Stack, rules: Rules, nowS: () => number, earlier?: Session) {
    this.stack = stack;
    this.rules = rules;
    this.nowS = nowS;
    const access: Access = {
      ...accessTo(stack, rules),
      onSample: (sample) => this.sampler.add({ ...sample, at_s: Math.round(nowS() * 1000 - sample.ms) / 1000 }),
    };
    this.session =
      earlier?.fork(earlier.client.fork(access)) ?? new Session(rules, new Client(access), rules.config.initial_state);
    this.injector = new Injector(stack, nowS);
    this.readiness = new Readiness(stack, this.session.client, rules);
  }

  /** The stack has just been started or healed, so its time to recover starts now. */
  resetClock(): void {
    this.#patience = new Patience(this.manner.isFair ?? false);
    this.#crashesBefore = this.stack.containers.crashes.length;
  }

  get recoveryS(): number {
    return recoveryTimeoutS(this.rules.config) + this.injector.partitionS;
  }

  /** Tries until nothing misses, the time is up, or a service has died for good. Returns the miss that stands. */
  async insist(
    attempt: () => Promise<Miss | undefined>,
    { result, limitS = () => this.recoveryS }: Insistence,
  ): Promise<Miss | undefined> {
    const startedS = this.nowS();
    for (;;) {
      // The last attempt starts after the time is up, so one slow attempt cannot use it all.
      const spentS = this.#patience.spentS();
      const miss = (await this.readiness.dead()) ?? (await attempt());
      result.attempts = (result.attempts ?? 0) + 1;
      if (!miss) return undefined;
      const failingForS = this.nowS() - startedS;
      const isOver =
        miss.kind === "service_down" ||
        miss.kind === "template_error" ||
        spentS >= limitS(miss) ||
        this.manner.onMiss?.(miss, failingForS);
      if (isOver) {
        result.failing_since = startedS;
        return (await this.readiness.dead()) ?? this.#crashLoop() ?? miss;
      }
      await sleep(pauseMs(failingForS * 1000), undefined, { signal: this.rules.signal });
    }
  }

  /** What a service in a crash loop does to requests differs from moment to moment. The loop is the failure. */
  #crashLoop(): Miss | undefined {
    const crashes = this.stack.containers.crashes.slice(this.#crashesBefore).filter(({ exit_code }) => exit_code !== 0);
    const looping = crashes.findLast(
      ({ service }) => crashes.filter((other) => other.service === service).length >= CRASH_LOOP,
    );
    return (
      looping &&
      serviceDown(
        looping.service,
        `${looping.service} keeps crashing`,
        `${looping.service} last exited with code ${looping.exit_code}`,
      )
    );
  }
}
