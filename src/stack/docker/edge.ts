import { StackError } from "../../core/errors.ts";
import type { LinkFault } from "../../core/link-fault.ts";
import { linkName } from "../../core/target.ts";
import type { Hit } from "../../core/trace.ts";
import { Link, type Route } from "../../relay/link.ts";
import { type Listener, listenTcp } from "../../relay/tcp.ts";
import { type Containers, isUp } from "./containers.ts";
import type { Published } from "./published.ts";
import type { PlacedFault } from "../stack.ts";

export const LOOPBACK = "127.0.0.1";

/** A published port, with the port of this process that leads to it. */
export type EdgePort = Published & { localPort: number; link: Link };

/**
 * The links from our own client to the stack. Docker picks a new port whenever a container starts,
 * so each published port gets a relay here, whose address lasts as long as the stack.
 */
export class Edge {
  readonly ports: EdgePort[] = [];
  readonly #listeners: Listener[] = [];

  static async open(published: Published[], containers: Containers, seed: number): Promise<Edge> {
    const edge = new Edge();
    for (const entry of published) {
      const link = new Link(linkName({ from: "edge", to: entry.service, port: entry.port, protocol: "tcp" }), seed);
      const route = (): Route | undefined => {
        const address = boundAddress(containers, entry);
        return address && { link, ...address };
      };
      const listener = await listenTcp({ host: LOOPBACK, port: 0, route });
      edge.#listeners.push(listener);
      edge.ports.push({ ...entry, localPort: listener.port, link });
    }
    return edge;
  }

  /** Connections so far, by the service called. */
  connections(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { service, link } of this.ports)
      counts.set(service, (counts.get(service) ?? 0) + link.traffic.connections);
    return counts;
  }

  inject(name: string, fault: LinkFault): PlacedFault {
    const port = this.ports.find(({ link }) => link.name === name);
    if (!port) throw new StackError(`There is no link ${name}: the stack does not publish that port.`);
    const active = port.link.add(fault);
    const lift = async (): Promise<Hit> => {
      active.lift();
      return { ...active.hit };
    };
    return { hit: async () => active.hit, lift };
  }

  close(): void {
    for (const listener of this.#listeners) listener.destroy();
  }
}

/** Where the port can be reached just now. */
export function boundAddress(
  containers: Containers,
  { service, port, hostPort }: Published,
): { host: string; port: number } | undefined {
  const now = containers.of(service).find(isUp)?.now;
  if (!now) return undefined;
  if (now.HostConfig.NetworkMode === "host") return { host: LOOPBACK, port };
  const binding = now.NetworkSettings.Ports?.[`${port}/tcp`]?.[0];
  if (binding)
    return {
      host: ["", "0.0.0.0", "::"].includes(binding.HostIp) ? LOOPBACK : binding.HostIp,
      port: Number(binding.HostPort),
    };
  // Docker publishes nothing from an internal network, and we cannot publish a port of an attached stack.
  const host = hostPort === undefined ? Object.values(now.NetworkSettings.Networks)[0]?.IPAddress : undefined;
  return host ? { host, port } : undefined;
}
