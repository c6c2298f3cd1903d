import { scenarioTarget } from "./scenario.ts";
import type { FaultStep, Step } from "./step.ts";

export function faultName({ name, params }: FaultStep): string {
  return params.fault?.type ?? name;
}

/** Undefined for a fault on our own client. */
export function faultTarget({ params }: FaultStep): string | undefined {
  return params.service ?? params.link;
}

/** The name of the scenario that the steps end with, if they do. */
export function scenarioIn(steps: readonly Step[]): string | undefined {
  return steps.findLast(({ kind }) => kind === "scenario")?.name;
}

/** Equal for two steps that inject the same fault on the same target. */
export function faultKey(fault: FaultStep): string {
  return JSON.stringify([fault.name, fault.params]);
}

export function distinctFaults(steps: readonly Step[]): FaultStep[] {
  const faults = steps.filter((step) => step.kind === "fault");
  return [...new Map(faults.map((fault) => [faultKey(fault), fault])).values()];
}

/** A scenario is one target, whatever its faults hit. */
export function targetsOf(steps: readonly Step[]): string[] {
  const scenario = scenarioIn(steps);
  if (scenario !== undefined) return [scenarioTarget(scenario)];
  return [...new Set(distinctFaults(steps).flatMap((fault) => faultTarget(fault) ?? []))];
}
