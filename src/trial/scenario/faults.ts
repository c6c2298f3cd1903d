import type { FaultAction } from "../../model/action.js";
import type { ActionResult } from "../../model/trace.js";
import type { Injector } from "../injector.js";

export type FaultRecord = FaultAction & { result: ActionResult };

/** Puts the faults of phases in place. Phases overlap for a moment, and a service can be under only one fault. */
export class PhaseFaults {
  readonly #injector: Injector;
  /** The fault that is on each service, and the latest that asks for it. */
  readonly #onService = new Map<string, { placed: FaultRecord; latest: FaultRecord }>();

  constructor(injector: Injector) {
    this.#injector = injector;
  }

  async inject(fault: FaultRecord): Promise<FaultRecord> {
    if ("service" in fault.params) {
      const earlier = this.#onService.get(fault.params.service);
      if (earlier?.placed.name === fault.name && (fault.name === "kill" || fault.name === "pause")) {
        earlier.latest = fault;
        Object.assign(fault.result, { injected: earlier.placed.result.injected, skipped: "it was still in place" });
        return fault;
      }
      if (earlier) await this.#injector.lift(earlier.placed.result);
      this.#onService.set(fault.params.service, { placed: fault, latest: fault });
    }
    await this.#injector.inject(fault, fault.result);
    return fault;
  }

  async lift(fault: FaultRecord): Promise<void> {
    if (!("service" in fault.params)) return this.#injector.lift(fault.result);
    const onService = this.#onService.get(fault.params.service);
    if (onService?.latest !== fault) return;
    this.#onService.delete(fault.params.service);
    await this.#injector.lift(onService.placed.result);
  }
}
