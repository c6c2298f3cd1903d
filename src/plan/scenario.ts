import { distinctFaults, faultName } from "../core/fault-step.ts";
import { faultNamed } from "../faults/index.ts";
import type { LinkFault } from "../core/link-fault.ts";
import {
  EDGE,
  fitsPattern,
  isEdge,
  isPort,
  parseLinkPattern,
  type PublishedPort,
  UDP_FAULTS,
} from "../core/link-pattern.ts";
import { isPhase, type Scenario, scenarioTarget, scenarioTrialId, type Strike } from "../core/scenario.ts";
import type { FaultStep, Step } from "../core/step.ts";
import { linkEnds, linkName } from "../core/target.ts";
import type { Trial } from "../core/trial.ts";
import { ofTrial } from "./plan.ts";
import { onLink } from "./steps.ts";

/** What a scenario's targets are matched against. `front` is the port that `base_url` leads to. */
export type StackOutline = {
  services: string[];
  links: string[];
  ports: PublishedPort[];
  front: PublishedPort | undefined;
};

/** Its faults come first, each marked with its phase, and the scenario then puts them in place in their turn. */
export function scenarioTrial({ name, method }: Scenario, outline: StackOutline): Trial {
  const faults = method.flatMap((step, phase) =>
    (isPhase(step) ? step.targets : [])
      .flatMap((strike) => faultsOf(strike, outline))
      .map((fault) => ({ ...fault, phase })),
  );
  const actions: Step[] = [...faults, { kind: "scenario", name, params: {} }];
  const id = scenarioTrialId(name);
  return {
    id,
    tier: "scenario",
    target: scenarioTarget(name),
    fault: [...new Set(distinctFaults(faults).map(faultName))].join(", ") || "method",
    actions: ofTrial(id, actions),
  };
}

function faultsOf(strike: Strike, { services, links, ports, front }: StackOutline): FaultStep[] {
  if ("service" in strike)
    return strike.faults.map(({ type, ...settings }) => ({
      kind: "fault",
      name: type,
      params: { ...settings, service: strike.service },
    }));
  const pattern = parseLinkPattern(strike.link)!;
  const { from, to, port, protocol = "tcp" } = pattern;
  if (isEdge(pattern, services)) {
    return (to === undefined && front ? [front] : ports.filter((published) => isPort(published, to, port))).flatMap(
      (published) => {
        const link = linkName({ from: EDGE, to: published.service, port: published.port, protocol });
        return strike.faults
          .filter(isLinkFault)
          .map((fault): FaultStep => ({ kind: "fault", name: "link", params: { link, fault, edge: true } }));
      },
    );
  }
  const named = linkName({ from, to: to!, port: port ?? 0, protocol });
  const matching = port === undefined ? links.filter((link) => fitsPattern(pattern, linkEnds(link)!)) : [named];
  return strike.faults.flatMap((fault): FaultStep[] => {
    if (!isLinkFault(fault)) {
      const { type: name, ...settings } = fault;
      return matching.map((link) => ({ kind: "fault", name, params: { link, ...settings } }));
    }
    // A look-up is of the name, whatever the port.
    if (fault.type === "dns") return [onLink(matching[0] ?? named, fault)];
    return matching
      .filter((link) => linkEnds(link)!.protocol === "tcp" || UDP_FAULTS.includes(fault.type))
      .map((link) => onLink(link, fault));
  });
}

function isLinkFault(fault: { type: string }): fault is LinkFault {
  return faultNamed(fault.type)?.on === "link";
}
