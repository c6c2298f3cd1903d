import type { LinkEnds } from "./target.ts";

/** Our own client, as a caller. */
export const EDGE = "edge";

export const UDP_FAULTS: string[] = ["latency", "jitter", "blackhole", "partition", "dns"];

/** A link as users name it. Without a port it stands for every port, and the edge may go without a callee too. */
export type LinkPattern = { from: string; to?: string; port?: number; protocol?: LinkEnds["protocol"] };

export function parseLinkPattern(text: string): LinkPattern | undefined {
  if (text === EDGE) return { from: EDGE };
  const [, from, to, port, udp] =
    /^([\w.-]+?)\s*(?:->|→)\s*([\w.-]+)(?::(\d{1,5})(?:\/tcp|(\/udp))?)?$/.exec(text) ?? [];
  if (!from || !to) return undefined;
  return port ? { from, to, port: Number(port), protocol: udp ? "udp" : "tcp" } : { from, to };
}

/** A stack may have a service called `edge`, and its links to others are then its own. */
export function isEdge({ from, to }: LinkPattern, services: readonly string[]): boolean {
  return from === EDGE && (to === undefined || to === EDGE || !services.includes(EDGE));
}

export function fitsPattern({ from, to, port, protocol }: LinkPattern, link: LinkEnds): boolean {
  return (
    from === link.from && to === link.to && (port === undefined || (port === link.port && protocol === link.protocol))
  );
}

/** A published port, by its number in the container and on the host. */
export type PublishedPort = { service: string; port: number; hostPort?: number };

/** Either number names a port. What is left out fits anything. */
export function isPort(entry: PublishedPort, service: string = entry.service, port: number = entry.port): boolean {
  return entry.service === service && (entry.port === port || entry.hostPort === port);
}
