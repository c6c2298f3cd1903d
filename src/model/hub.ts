import type { LinkFault } from "./link-fault.ts";
import type { Hit } from "./trace.ts";

/** One container on one network. With IPv6 it has a second endpoint there. */
export type HubEndpoint = {
  network: string;
  address: string;
  /** The hub hands out one at a time: `address-change` swaps them. */
  shadows: [string, string];
  /** In lower case. */
  names: string[];
};

export type HubPeer = {
  id: string;
  service: string;
  /** The id of the container whose network namespace it uses, most often its own; or `HOST_NETWORK`. */
  namespace: string;
  /** In the order in which Docker would search them for a name. */
  endpoints: HubEndpoint[];
  /** Names that only this caller has for other services, from Compose's `links`. */
  aliases: Record<string, string>;
  /** Its own `dns` servers, for outside names. */
  resolvers: string[];
  /** Its `extra_hosts`. A name of the host has the hub's own address. */
  hosts: Record<string, string[]>;
  /** Its ports on the host, if other services may call it there. */
  published: { protocol: "tcp" | "udp"; hostPort: number; port: number }[];
};

export const HOST_NETWORK = "host";
/** Stands for a caller that is no container of ours, or that could be one of several. */
export const UNKNOWN_CALLER = "?";

/** What the hub cannot see for itself when it looks for bypasses. */
export type BypassClues = {
  /** The sockets of each container that shares its network namespace, by its id. */
  inodes: Record<string, number[]>;
  /** The ports of the host that our own client has called. */
  calledPorts: number[];
};

export type HubNetwork = {
  name: string;
  subnet: string;
  hubAddress: string;
  hubIpv6Address?: string;
  internal: boolean;
};

export type LinkTraffic = { connections: number; open: number; bytes: number; exchanges: number };

/** An outside name that a service asked for after the stack was ready. */
export type Refusal = {
  service: string;
  name: string;
  /** It asked for this name during its first boot too. */ neededToBoot: boolean;
};

/** The outside hosts that a stack may reach: for good, and until it is ready. */
export type OpenHosts = { always: string[]; atBoot: string[] };

export type TrapEnd = "release" | "reset" | "cut";

/** What the hub answers on its standard input: one JSON object a line, each way. */
export type HubCalls = {
  open(seed: number, networks: HubNetwork[], peers: HubPeer[], openHosts: OpenHosts): void;
  /** A container has started with this process, or (null) stopped. */
  update(id: string, pid: number | null): void;
  /**
   * The stack is ready: from now on, only these outside names resolve.
   * Gives the addresses that running containers have learnt for other names, by container.
   */
  seal(allowedHosts: string[]): Record<string, string[]>;
  /** The services that do not listen on a port that has carried a link. */
  notListening(): string[];
  /** The TCP ports on which other containers can call this one. */
  tcpPorts(id: string): number[];
  traffic(): Record<string, LinkTraffic>;
  /** Links that do not pass through the hub, and are open or closed in the last minute. */
  bypasses(clues: BypassClues): string[];
  /** The ids of the service's containers, first the one whose exchange a trap holds, or else that connected last. */
  replicas(service: string): string[];
  /** Those since the last call. */
  refusals(): Refusal[];
  /** Gives the service's stopped containers their other shadows. */
  move(service: string): void;
  inject(link: string, fault: LinkFault): number;
  trap(link: string, exchange: number, flow: "to-upstream" | "to-client"): number;
  /** Answers once the trap has sprung (true) or has been lifted first (false). */
  sprung(id: number): boolean;
  hit(id: number): Hit;
  lift(id: number, end?: TrapEnd): Hit;
  faultCount(): number;
  /** The room that is left on the engine's disk. */
  freeBytes(): number;
  /** Go on serving after standard input ends. */
  keep(): void;
};

export type HubCall = { id: number; name: keyof HubCalls; args: unknown[] };
export type HubReply = { id: number; value?: unknown; error?: string };
