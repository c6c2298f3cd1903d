import type { ProbeLog } from "../../judge/scenario/log.ts";
import type { ProbeSample } from "../../judge/statistics/samples.ts";
import type { Miss } from "../../model/failure.ts";
import type { Probe } from "../../model/scenario.ts";
import type { Values } from "../../workload/render.ts";
import type { Stage } from "./stage.ts";

/** Past these a sample is skipped. A command that hangs in a container cannot be ended, so few may pile up. */
const MOST_IN_FLIGHT = { call: 64, command: 4 };
/** A dependency that we have slowed serves fewer requests, and a queue of our own samples must not break a promise. */
const MOST_IN_FLIGHT_UNDER_FAULT = 2;

/** Sends one probe at a fixed interval, whether or not the last has been answered, so that a stall hides nothing. */
export class ProbeSampler implements ProbeLog {
  readonly probe: Probe;
  readonly kind: ProbeLog["kind"];
  /** In the order sent, and only up to the first that is still in flight. */
  readonly samples: ProbeSample[] = [];
  readonly hungAtMs: number[] = [];
  lastMiss: Miss | undefined;
  readonly #stage: Stage;
  readonly #values: Values;
  readonly #timer: NodeJS.Timeout;
  #inFlight = 0;
  #filed: Promise<void> = Promise.resolve();
  #error: { cause: unknown } | undefined;

  constructor(stage: Stage, probe: Probe) {
    this.probe = probe;
    this.kind = "tcp" in probe ? "tcp" : stage.caller.requestOf(probe)?.run === undefined ? "http" : "command";
    this.#stage = stage;
    this.#values = stage.scene.session.values;
    this.#timer = setInterval(() => this.#sample(), stage.scenario.interval * 1000);
    this.#sample();
  }

  /** Resolves once every sample that has been sent so far is in `samples`. */
  async settled(): Promise<void> {
    await this.#filed;
    if (this.#error) throw this.#error.cause;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #sample(): void {
    const most = MOST_IN_FLIGHT[this.kind === "command" ? "command" : "call"];
    if (this.#inFlight >= (this.#stage.scene.injector.hasFaultsInside ? MOST_IN_FLIGHT_UNDER_FAULT : most)) return;
    this.#inFlight += 1;
    const atMs = this.#stage.nowMs();
    const sending = this.#stage.caller
      .send(this.probe, { values: this.#values })
      .catch((cause: unknown) => void (this.#error ??= { cause }))
      .finally(() => (this.#inFlight -= 1));
    this.#filed = Promise.all([sending, this.#filed]).then(([sent]) => {
      if (!sent) return;
      this.samples.push({ atMs, latencyMs: 1000 * (sent.result.elapsed_seconds ?? 0), ok: !sent.miss });
      if (sent.result.hung) this.hungAtMs.push(atMs);
      this.lastMiss = sent.miss ?? this.lastMiss;
    });
  }
}
