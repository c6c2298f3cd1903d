import { z } from "zod";
import type { Step } from "../../core/step.ts";
import { type Draft, PlanContext } from "../../plan/context.ts";
import { onService, RECOVER } from "../../plan/steps.ts";
import type { Stack } from "../../stack/stack.ts";
import type { ActiveFault, FaultLog } from "../fault.ts";

export const serviceParams = z.object({ service: z.string() });

/** The `core` trial of a fault on each service. `during` are the steps to take while it is in place. */
export function serviceTrials(
  context: PlanContext,
  fault: string,
  rank: number,
  during: (service: string) => Step[],
): Draft[] {
  return context.services.map((target) => ({
    tier: "core",
    target,
    fault,
    // What holds the data, and has callers that must reconnect, is likelier to show a bug than what stands in front.
    rank: rank + (context.hasCallers(target) ? 0 : 0.5),
    actions: [...context.writes([target]), onService(fault, target), ...during(target), RECOVER],
  }));
}

/** For a fault that lasts until `heal`. */
export async function held(
  log: FaultLog,
  strike: () => Promise<boolean>,
  heal: ActiveFault["heal"],
): Promise<ActiveFault | undefined> {
  log.started();
  if (!(await strike())) {
    log.ended();
    return undefined;
  }
  log.hit();
  return { hasHit: async () => true, heal };
}

/** Stops it cleanly, with its own signal and grace period, and starts it again. */
export async function restarted(
  stack: Stack,
  service: string,
  log: FaultLog,
  between?: () => Promise<void>,
): Promise<undefined> {
  log.started();
  if (await stack.stop(service)) {
    await between?.();
    if (await stack.start(service)) log.hit();
  }
  log.ended();
}
