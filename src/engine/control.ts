import { type EventOf, eventsOf, type HistoryEvent, type Operation, type Order, scenarioOf } from "../core/history.ts";
import { startTrial } from "./executor.ts";
import type { Captured } from "./expected-reads.ts";
import { holdWorker } from "./interpreter.ts";
import { Lane } from "./lane.ts";
import { LaneLoad } from "./load-steps.ts";
import { Meter } from "./meter.ts";
import type { Sent } from "./sender.ts";
import { User } from "./user.ts";

const RETRY_MS = 100;

/**
 * Does to a fresh stack all that a replay does, but for its faults: the same operations, as many and as late. One whose
 * answer its user never got is sent, and the answer dropped. They go one at a time, so a race is left out too.
 */
export class Control {
  readonly #lane: Lane;
  readonly #users = new Map<number, User>();
  /** What came of each of the replay's operations here, by its id there. */
  readonly #sent = new Map<number, Sent>();
  /** What the user had, and had last read or written, before the first trial. */
  readonly #start: { captured: Captured; last: Map<string, number> };
  readonly #replayed = new Map<number, string>();

  constructor(lane: Lane) {
    this.#lane = lane;
    this.#users.set(0, lane.user);
    const operations = eventsOf(lane.history.events, "operation").filter(({ outcome }) => outcome === "ok");
    this.#start = { captured: lane.user.captured, last: new Map(operations.map(({ request, id }) => [request, id])) };
  }

  /** Keeps up with the replay as that goes, and ends where it gave up. */
  async follow(replay: AsyncIterable<HistoryEvent>): Promise<void> {
    const lane = this.#lane;
    const { clock, signal } = lane.context;
    await using loads = new AsyncDisposableStack();
    let load: LaneLoad | undefined;
    let meter = await Meter.start(lane.stack);
    /** How far behind the replay we are. It never shrinks, so no gap between two operations does. */
    let lagMs: number | undefined;
    for await (const event of replay) {
      if (event.type === "operation") this.#replayed.set(event.id, event.request);
      if (lagMs === undefined && event.type !== "trial-started") continue;
      // What was sent at once is recorded out of order, and to send it in turn must not make all that follows later.
      const isConcurrent = event.type === "operation" && (event.user > 0 || event.call !== undefined);
      lagMs = Math.max(lagMs ?? -Infinity, isConcurrent ? -Infinity : clock.nowMs() - 1000 * event.at_s);
      const earlyMs = 1000 * event.at_s + lagMs - clock.nowMs();
      if (earlyMs > 0) await clock.sleep(earlyMs, signal);

      if (event.type === "operation") await this.#send(event);
      else if (event.type === "trial-started") {
        startTrial(lane, event.trial, event.scenario);
        await lane.beforeFault();
        load = loads.use(new LaneLoad(lane, scenarioOf(lane.history)));
      } else if (event.type === "attempt") {
        lane.recorder.record({ type: "attempt" });
        await lane.lookAtServices();
      } else if (event.type === "readiness") await lane.readiness.look(event.before_setup);
      else if (event.type === "fault-healed") meter = await Meter.start(lane.stack);
      else if (event.type === "traffic") lane.recorder.record({ type: "traffic", busy: await meter.busy() });
      else if (event.type === "worker-held" || event.type === "worker-released")
        await holdWorker(lane, event.service, event.type === "worker-held");
      else if (event.type === "mark") load!.mark(event.name);
      else if (event.type === "load-started") await load!.start();
      else if (event.type === "load-ended") await load!.stop();
      else if (event.type === "gave-up") break;
    }
    await lane.lookAtServices();
  }

  async #send(event: EventOf<"operation">): Promise<void> {
    const { request, purpose, call, part, method_step, limit_s, wait_s, env, outcome, role } = event;
    // What a scenario's method does, and what undoes it, is its fault.
    if (part === "method" || part === "rollback") return;
    const { context, sender } = this.#lane;
    const user = this.#users.get(event.user) ?? this.#lane.anotherUser();
    this.#users.set(event.user, user);
    const order: Order = { request, purpose, call, part, method_step, limit_s, wait_s, env };
    const isUnseen = role === "write" && outcome === "unknown" && (purpose === "in-fault" || purpose === "login");
    const captured = this.#inputsOf(event);
    let sent = await sender.send(
      user,
      {
        ...order,
        answer: isUnseen ? "dropped" : undefined,
        before: this.idOf(event.before),
        retries: this.idOf(event.retries),
      },
      captured,
    );
    // Background work that the replay had waited for long enough may be a moment later here.
    const deadlineMs =
      context.clock.nowMs() + 1000 * (outcome === "ok" ? (sender.requestOf(order)?.eventually ?? 0) : 0);
    while (sent.operation.mismatch && context.clock.nowMs() < deadlineMs) {
      await context.clock.sleep(RETRY_MS, context.signal);
      sent = await sender.send(user, { ...order, before: sent.operation.before, retries: sent.operation.id }, captured);
    }
    this.#sent.set(event.id, sent);
  }

  #inputsOf({ inputs }: Operation): Captured {
    const [values, sources] = [{ ...this.#start.captured.values }, { ...this.#start.captured.sources }];
    for (const [name, source] of Object.entries(inputs)) {
      const sent = this.#sent.get(source);
      if (!sent) continue;
      if (name in sent.captures) [values[name], sources[name]] = [sent.captures[name]!, sent.operation.id];
      else Reflect.deleteProperty(values, name);
    }
    return { values, sources };
  }

  /** The id here of an operation of the replay. */
  idOf(id: number | undefined): number | undefined {
    return id === undefined
      ? undefined
      : (this.#sent.get(id)?.operation.id ?? this.#start.last.get(this.#replayed.get(id) ?? ""));
  }
}
