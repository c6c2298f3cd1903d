import type { Action, FaultAction } from "../model/action.ts";
import { distinctFaults, faultName } from "../model/fault-action.ts";
import { type Door, EDGE, fitsPattern, isDoor, isEdge, parseLinkPattern, UDP_FAULTS } from "../model/link-pattern.ts";
import { isPhase, type Scenario, scenarioTarget, scenarioTrialId, type Strike } from "../model/scenario.ts";
import { linkEnds, linkName } from "../model/target.ts";
import type { Trial } from "../model/trial.ts";
import { ofTrial } from "./plan.ts";
import { onLink, onService } from "./steps.ts";

/** What a scenario's targets are matched against. `front` is the port that `base_url` leads to. */
export type Ground = { services: string[]; links: string[]; doors: Door[]; front: Door | undefined };

/** Its faults come first, each marked with its phase, and the scenario then puts them in place in their turn. */
export function scenarioTrial({ name, method }: Scenario, ground: Ground): Trial {
  const faults = method.flatMap((step, phase) =>
    (isPhase(step) ? step.targets : [])
      .flatMap((strike) => faultsOf(strike, ground))
      .map((fault) => ({ ...fault, phase })),
  );
  const actions: Action[] = [...faults, { kind: "scenario", name, params: {} }];
  const id = scenarioTrialId(name);
  return {
    id,
    tier: "scenario",
    target: scenarioTarget(name),
    fault: [...new Set(distinctFaults(faults).map(faultName))].join(", ") || "method",
    actions: ofTrial(id, actions),
  };
}

function faultsOf(strike: Strike, { services, links, doors, front }: Ground): FaultAction[] {
  if ("service" in strike) return strike.faults.map(({ type }) => onService(type, strike.service));
  const pattern = parseLinkPattern(strike.link)!;
  const { from, to, port, protocol = "tcp" } = pattern;
  if (isEdge(pattern, services)) {
    return (to === undefined && front ? [front] : doors.filter((door) => isDoor(door, to, port))).flatMap((door) => {
      const link = linkName({ from: EDGE, to: door.service, port: door.port, protocol });
      return strike.faults.map((fault): FaultAction => ({
        kind: "fault",
        name: "link",
        params: { link, fault, edge: true },
      }));
    });
  }
  const named = linkName({ from, to: to!, port: port ?? 0, protocol });
  const matching = port === undefined ? links.filter((link) => fitsPattern(pattern, linkEnds(link)!)) : [named];
  return strike.faults.flatMap((fault) =>
    // A look-up is of the name, whatever the port.
    fault.type === "dns"
      ? [onLink(matching[0] ?? named, fault)]
      : matching
          .filter((link) => linkEnds(link)!.protocol === "tcp" || UDP_FAULTS.includes(fault.type))
          .map((link) => onLink(link, fault)),
  );
}
