import type { Action, FaultAction } from "./action.ts";
import { scenarioTarget } from "./scenario.ts";
import { linkEnds } from "./target.ts";

/** The fault's name in the one vocabulary. */
export function faultName(fault: FaultAction): string {
  return fault.name === "link" ? fault.params.fault.type : fault.name;
}

/** Undefined for a fault on our own client. */
export function faultTarget({ params }: FaultAction): string | undefined {
  return "service" in params ? params.service : "link" in params ? params.link : undefined;
}

/** The service that the fault takes down, if any. */
export function serviceDowned(fault: FaultAction): string | undefined {
  if (fault.name === "kill-caller" || fault.name === "pause-caller") return linkEnds(fault.params.link)?.from;
  if (fault.name === "kill-callee") return linkEnds(fault.params.link)?.to;
  return "service" in fault.params ? fault.params.service : undefined;
}

/** The name of the scenario that the actions end with, if they do. */
export function scenarioIn(actions: readonly Action[]): string | undefined {
  return actions.findLast(({ kind }) => kind === "scenario")?.name;
}

/** What a bug is filed under: its scenario, or the service that the first fault took down, or else its link. */
export function firstHit(actions: readonly Action[]): string {
  const scenario = scenarioIn(actions);
  if (scenario !== undefined) return scenarioTarget(scenario);
  return distinctFaults(actions).flatMap((fault) => serviceDowned(fault) ?? faultTarget(fault) ?? [])[0] ?? "";
}

/** Equal for two actions that inject the same fault on the same target. */
export function faultKey(fault: FaultAction): string {
  return JSON.stringify([fault.name, fault.params]);
}

export function distinctFaults(actions: readonly Action[]): FaultAction[] {
  const faults = actions.filter((action) => action.kind === "fault");
  return [...new Map(faults.map((fault) => [faultKey(fault), fault])).values()];
}

export function targetsOf(actions: readonly Action[]): string[] {
  return [...new Set(distinctFaults(actions).flatMap((fault) => faultTarget(fault) ?? []))];
}

/** The targets that a failure counts against. A scenario is one target, whatever its faults hit. */
export function blamedTargets(actions: readonly Action[]): string[] {
  return scenarioIn(actions) === undefined ? targetsOf(actions) : [firstHit(actions)];
}
