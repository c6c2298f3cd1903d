import type { FaultAction } from "../../model/action.ts";
import type { ActionResult } from "../../model/trace.ts";
import type { Injector } from "../injector.ts";
import { started } from "./stage.ts";

export type FaultRecord = FaultAction & { result: ActionResult };

/** The fault that is on a service, and the latest that asks for it. */
type OnService = { placed: FaultRecord; latest: FaultRecord; injecting: Promise<void> };

/** Puts the faults of phases in place. Phases overlap for a moment, and a service can be under only one fault. */
export class PhaseFaults {
  readonly #injector: Injector;
  readonly #onService = new Map<string, OnService>();

  constructor(injector: Injector) {
    this.#injector = injector;
  }

  /** A restart is over once it is done, so it is only begun here, and the phase's calls meet it. */
  async inject(fault: FaultRecord): Promise<FaultRecord> {
    if (!("service" in fault.params)) return this.#injector.inject(fault, fault.result).then(() => fault);
    const isHeld = fault.name === "kill" || fault.name === "pause";
    const earlier = this.#onService.get(fault.params.service);
    if (isHeld && earlier?.placed.name === fault.name) {
      earlier.latest = fault;
      Object.assign(fault.result, { injected: earlier.placed.result.injected, skipped: "it was still in place" });
      return fault;
    }
    if (earlier) await this.lift(earlier.latest);
    const injecting = started(this.#injector.inject(fault, fault.result));
    this.#onService.set(fault.params.service, { placed: fault, latest: fault, injecting });
    if (isHeld) await injecting;
    return fault;
  }

  /** Resolves once every restart that has been begun is done. */
  async restarted(): Promise<void> {
    await Promise.all([...this.#onService.values()].map(({ injecting }) => injecting));
  }

  async lift(fault: FaultRecord): Promise<void> {
    if (!("service" in fault.params)) return this.#injector.lift(fault.result);
    const onService = this.#onService.get(fault.params.service);
    if (onService?.latest !== fault) return;
    this.#onService.delete(fault.params.service);
    await onService.injecting;
    await this.#injector.lift(onService.placed.result);
  }
}
