import type { Clock } from "../core/clock.ts";
import type { EventBody, History, HistoryEvent } from "../core/history.ts";
import type { RunContext } from "./context.ts";

/** Keeps the history of one stack. */
export class Recorder {
  readonly history: History;
  /** When the trace began, by the run's clock. */
  readonly startedAtMs: number;
  readonly #clock: Clock;
  #grown: PromiseWithResolvers<void> | undefined;
  #isClosed = false;

  constructor({ config, profile, clock }: RunContext) {
    const accepted = config.accept.map(({ fingerprint }) => fingerprint);
    this.history = {
      profile,
      request_timeout: config.request_timeout,
      accepted,
      scenarios: config.scenarios,
      events: [],
    };
    this.#clock = clock;
    this.startedAtMs = clock.nowMs();
  }

  nowS(): number {
    return Math.round(this.#clock.nowMs() - this.startedAtMs) / 1000;
  }

  record<Body extends EventBody>(body: Body, atS: number = this.nowS()): Body & { id: number; at_s: number } {
    const event = { id: this.history.events.length, at_s: atS, ...body };
    this.history.events.push(event);
    this.#wake();
    return event;
  }

  /** Every event, each as soon as it is recorded, until `close`. */
  async *follow(): AsyncGenerator<HistoryEvent> {
    const { events } = this.history;
    for (let id = 0; id < events.length || !this.#isClosed;) {
      if (id < events.length) yield events[id++]!;
      else await (this.#grown ??= Promise.withResolvers()).promise;
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#wake();
  }

  #wake(): void {
    this.#grown?.resolve();
    this.#grown = undefined;
  }
}
