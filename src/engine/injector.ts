import type { ActiveFault, FaultLog } from "../faults/fault.ts";
import { packageOf } from "../faults/index.ts";
import { StackError } from "../core/errors.ts";
import type { FaultStep } from "../core/step.ts";
import { isHit, type StepResult } from "../core/trace.ts";
import type { Stack } from "../stack/stack.ts";
import type { RunContext } from "./context.ts";
import { Recorder } from "./recorder.ts";

const HIT_POLL_MS = 20;

type InPlace = ActiveFault & { step: FaultStep; log: FaultLog };

/** Puts faults on one stack, takes them off again, and records both. */
export class Injector {
  /** How long the faults lasted after which the kernel backs off for as long again, which is not the app's doing. */
  backOffS = 0;
  readonly #stack: Stack;
  readonly #recorder: Recorder;
  readonly #context: RunContext;
  #inPlace: InPlace[] = [];
  #sinceMs = 0;

  constructor(stack: Stack, recorder: Recorder, context: RunContext) {
    [this.#stack, this.#recorder, this.#context] = [stack, recorder, context];
  }

  /** One on the edge holds up only our own client. */
  get hasFaultsInside(): boolean {
    return this.#inPlace.some(({ step }) => !step.params.edge);
  }

  /** `result` is filled in as the fault takes effect, which for a link is known only at the heal. */
  async inject(step: FaultStep, result: StepResult): Promise<void> {
    const { kind, name, params, phase } = step;
    const fault = packageOf(step);
    const missing = params.edge ? undefined : fault.needs.find((need) => !this.#stack.capabilities.has(need));
    if (missing)
      throw new StackError(
        `${fault.name} needs the hub, which an attached stack does not have. Remove attach from the config.`,
      );
    // A job that has finished must not run again.
    if (params.service !== undefined && !this.#stack.services.includes(params.service)) return;
    if (this.#inPlace.length === 0) this.#sinceMs = this.#context.clock.nowMs();
    const { id: injected } = this.#recorder.record({ type: "fault-injected", fault: { kind, name, params, phase } });
    const log: FaultLog = {
      started: () =>
        void (result.in_place = { from_s: this.#recorder.record({ type: "fault-started", injected }).at_s }),
      hit: (hit) => {
        this.#recorder.record({ type: "fault-hit", injected, hit });
        Object.assign(result, { hit, injected: !hit || isHit(hit) });
      },
      ended: () => {
        if (!result.in_place || result.in_place.until_s !== undefined) return;
        result.in_place.until_s = this.#recorder.record({ type: "fault-healed", injected }).at_s;
        if (fault.backsOff) this.backOffS = result.in_place.until_s - result.in_place.from_s;
      },
    };
    const active = await fault.inject(this.#stack, params, log);
    if (active) this.#inPlace.push({ ...active, step, log });
  }

  /** The fault that waits for our next response, if any, which that uses up. */
  takeResponseFault(): InPlace | undefined {
    const fault = this.#inPlace.find(({ onResponse }) => onResponse);
    this.#inPlace = this.#inPlace.filter((other) => other !== fault);
    return fault;
  }

  /** Keeps the faults in place until each has hit, up to `mostSeconds` from now, and for `seconds` in all, or after a late hit. */
  async awaitHit(seconds: number, mostSeconds: number): Promise<void> {
    const { clock, signal } = this.#context;
    const deadlineMs = clock.nowMs() + mostSeconds * 1000;
    const hits = (): Promise<boolean[]> => Promise.all(this.#inPlace.map((fault) => fault.hasHit()));
    let fromMs = this.#sinceMs;
    for (let now = await hits(); now.includes(false) && clock.nowMs() < deadlineMs; now = await hits()) {
      // A caller that comes by seldom would otherwise meet the fault only as it is healed.
      if (!now.includes(true)) fromMs = clock.nowMs();
      await clock.sleep(HIT_POLL_MS, signal);
    }
    if ((await hits()).includes(true)) await clock.sleep(Math.max(0, fromMs + seconds * 1000 - clock.nowMs()), signal);
  }

  /** In the order of injection, so that a dependency is back before its caller. */
  async heal(): Promise<void> {
    await this.lift(() => true);
    await this.#stack.finishHealing();
  }

  async lift(isMeant: (step: FaultStep) => boolean): Promise<void> {
    const lifted = this.#inPlace.filter(({ step }) => isMeant(step));
    this.#inPlace = this.#inPlace.filter((fault) => !lifted.includes(fault));
    for (const fault of lifted) {
      await fault.heal();
      fault.log.ended();
    }
  }
}
