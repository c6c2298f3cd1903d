import { marksOf, probeLogs, probeRecoveries } from "../checkers/probes.ts";
import { type Mismatch, operationsFor, type Order } from "../core/history.ts";
import { failsWithNoFault } from "../checkers/probe-recovery.ts";
import { callsOf } from "../core/scenario-calls.ts";
import type { Probe, Scenario } from "../core/scenario.ts";
import type { CallStep } from "../core/step.ts";
import { Lane } from "./lane.ts";
import type { Branch } from "./window.ts";

/** Past these a sample is skipped. A command that hangs in a container cannot be ended, so few may pile up. */
const MOST_IN_FLIGHT = { call: 64, command: 4 };
/** A dependency that we have slowed serves fewer requests, and a queue of our own samples must not break a promise. */
const MOST_IN_FLIGHT_UNDER_FAULT = 2;
/** However far apart samples are, this many must fit in before a probe can be given up. */
const LEAST_RUN = 6;

/** The steps that send a scenario's calls. Each says whether the trial can go on. */
export class Calls {
  readonly #lane: Lane;
  readonly #scenario: Scenario;
  readonly #samples = new Set<Promise<unknown>>();

  constructor(lane: Lane, scenario: Scenario) {
    [this.#lane, this.#scenario] = [lane, scenario];
  }

  async once({ order, orAbort }: CallStep, { user }: Branch): Promise<boolean> {
    const isOnlyLooking = order.purpose === "calm" || order.part === "control";
    const { mismatch } = (await user.ask(order, isOnlyLooking ? user.captured : undefined, order.part !== "control"))
      .operation;
    // A call that is only compared with may need a value that the method has yet to capture.
    const isEarly =
      order.purpose === "calm" &&
      mismatch?.kind === "template_error" &&
      !this.#scenario.probes.includes(this.#lane.sender.callOf(order) as Probe);
    return !mismatch || orAbort === undefined || isEarly || abort(this.#lane, orAbort, mismatch);
  }

  repeat(order: Order, branch: Branch): Promise<boolean> {
    return order.purpose === "probe" ? this.#sample(order, branch) : this.#expect(order, branch);
  }

  /** A sample that is still in flight would meet the fault. */
  async checkBaseline(): Promise<boolean> {
    await Promise.all(this.#samples);
    const { history } = this.#lane;
    const logs = probeLogs(history);
    const unsteady = logs.find((log) => failsWithNoFault(log, marksOf(history)));
    if (unsteady)
      return abort(
        this.#lane,
        `the probe "${unsteady.probe.name}" fails too often with no fault`,
        unsteady.lastFailed?.mismatch,
      );
    await this.#lane.beforeFault();
    return (
      this.#scenario.post.recovers_within === undefined ||
      logs.length > 0 ||
      abort(this.#lane, "no probe holds with no fault, so the recovery time cannot be measured")
    );
  }

  /** Waits until every probe has been back in its band for long enough. One that answers, though slowly, is no failure in the end. */
  awaitProbes(): Promise<boolean> {
    const lane = this.#lane;
    const { post, interval } = this.#scenario;
    lane.resetDeadline();
    const attempt = async (): Promise<boolean> => {
      await Promise.all(this.#samples);
      return probeRecoveries(lane.history).every(({ recoveryS }) => recoveryS !== null);
    };
    return lane.retryUntil(
      attempt,
      () => Math.max(lane.recoveryS, post.recovers_within ?? 0) + post.duration + LEAST_RUN * interval,
    );
  }

  /** Each check gets the time that the stack has to recover, since work that was held up may still be catching up. */
  async checkIntegrity({ user }: Branch): Promise<boolean> {
    const calls = callsOf(this.#scenario);
    for (const check of this.#scenario.post.integrity) {
      const order: Order = { request: check.name, purpose: "integrity", call: calls.indexOf(check) };
      if (!(await this.#lane.retryUntil(() => user.ask(order, user.captured, false)))) return false;
    }
    return true;
  }

  /** At a fixed interval, whether or not the last has been answered, so that a stall hides nothing. */
  async #sample(order: Order, { user, ended }: Branch): Promise<boolean> {
    const { sender, injector, history, context } = this.#lane;
    if (operationsFor(history, "calm").findLast(({ call }) => call === order.call)?.mismatch) return true;
    const most = MOST_IN_FLIGHT[sender.requestOf(order)?.run === undefined ? "call" : "command"];
    const { captured } = user;
    const all: Promise<unknown>[] = [];
    let inFlight = 0;
    for (let dueMs = context.clock.nowMs(); !ended.aborted;) {
      if (inFlight < (injector.hasFaultsInside ? MOST_IN_FLIGHT_UNDER_FAULT : most)) {
        inFlight += 1;
        const sending = user.ask(order, captured, false).finally(() => {
          inFlight -= 1;
          this.#samples.delete(sending);
        });
        // It is awaited below, and until then its failure must not end the process as unhandled.
        sending.catch(() => undefined);
        this.#samples.add(sending);
        all.push(sending);
      }
      dueMs = Math.max(dueMs + 1000 * this.#scenario.interval, context.clock.nowMs());
      await context.clock.sleep(dueMs - context.clock.nowMs(), ended).catch(() => undefined);
    }
    await Promise.all(all);
    return true;
  }

  /** At least once, and again until its phase ends. Whatever is in flight then is waited for. */
  async #expect(order: Order, { user, ended }: Branch): Promise<boolean> {
    const { sender, context } = this.#lane;
    const request = sender.requestOf(order);
    const captured = request?.repeatable ? user.captured : undefined;
    do {
      const { mismatch } = (await user.ask(order, captured, !sender.callOf(order)!.fails_within)).operation;
      if (mismatch?.kind === "template_error")
        return abort(this.#lane, `"${order.request}" could not be sent`, mismatch);
      await context.clock.sleep(1000 * this.#scenario.interval, ended).catch(() => undefined);
    } while (!ended.aborted && !(request && context.flow.worksOnce(request)));
    return true;
  }
}

/** The scenario cannot be carried out as written, which says nothing of how the app takes a fault. */
export function abort({ recorder }: Lane, message: string, cause?: Pick<Mismatch, "message" | "evidence">): false {
  recorder.record({
    type: "error",
    kind: "scenario_aborted",
    message,
    evidence: cause ? [cause.message, ...cause.evidence] : [],
  });
  return false;
}
