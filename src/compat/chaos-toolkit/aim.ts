import type { Request } from "../../core/config.ts";
import { aimDockerCall, DOCKER_CALL, NAMES_PROJECT } from "./docker.ts";
import { aimAddresses, type PortFinder } from "./loopback.ts";

/** What an experiment's commands may be aimed at. */
export type Layout = {
  /** Each service, with its `container_name` if it has one. */
  services: Record<string, string | undefined>;
  findPort: PortFinder;
  /** The stack under test is then the user's own, so its containers keep their names. */
  isAttached: boolean;
};

/** Our client leads an HTTP call to the private stack by itself, so that needs only the check of its port. */
export function aimRequest(request: Request, layout: Layout, refuse: (reason: string) => void): void {
  if (request.run !== undefined) request.run = aimCommand(request.run, layout, refuse);
  else aimAddresses(/^\w+:\/\/[^/?#${]*(?=[/?#]|$)/.exec(request.path)?.[0] ?? "", layout.findPort, refuse);
}

/**
 * An experiment is written for the user's own stack. This gives its command the ports and containers of the private
 * one instead, as variables that each lane fills in. It cannot see into a script.
 */
function aimCommand(run: string | string[], stack: Layout, refuse: (reason: string) => void): string | string[] {
  const text = [run].flat().join("\0");
  if (!stack.isAttached && text.includes("COMPOSE_PROJECT_NAME=")) refuse(NAMES_PROJECT);
  const aimed = text
    .split(DOCKER_CALL)
    // In a call of `docker`, a loopback address is the container's own.
    .map((part, index) => {
      if (index % 2 === 0) return aimAddresses(part, stack.findPort, refuse);
      return stack.isAttached ? part : aimDockerCall(part, (name) => containerOf(name, stack), refuse);
    })
    .join("");
  return Array.isArray(run) ? aimed.split("\0").filter(Boolean) : aimed;
}

/** Any project's name will do before the service's, since it depends on the folder that the user works in. */
function containerOf(name: string, { services }: Layout): string | undefined {
  const [, stem, replica] = /^(.+)[-_](\d+)$/.exec(name) ?? [];
  const names = Object.keys(services).toSorted((a, b) => b.length - a.length);
  const exact = names.find((service) => services[service] === name) ?? names.find((service) => service === name);
  const service = exact ?? names.find((candidate) => ["-", "_"].some((mark) => stem?.endsWith(mark + candidate)));
  return service && `\${COMPOSE_PROJECT_NAME}-${service}-${exact ? 1 : replica}`;
}
