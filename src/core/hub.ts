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
  /** What its resolver adds to a name that does not resolve bare. */
  searchDomains: string[];
  /** Its `extra_hosts` that the hub answers for. A name of the host has the hub's own address. */
  hosts: Record<string, string[]>;
  /** Its `extra_hosts` that are open for good, and so stay in its /etc/hosts. An address may be `HOST_GATEWAY`. */
  openHosts: [name: string, address: string][];
  /** Its ports on the host, if other services may call it there. */
  published: { protocol: "tcp" | "udp"; hostPort: number; port: number }[];
};

export const HOST_NETWORK = "host";
/** Docker's word for the machine's address. */
export const HOST_GATEWAY = "host-gateway";
/** The name that the hub's own /etc/hosts has for `HOST_GATEWAY`. */
export const MACHINE_NAME = "machine.invalid";
/** Stands for a caller that is no container of ours, or that could be one of several. */
export const UNKNOWN_CALLER = "?";

/** What the hub cannot see for itself when it looks for bypasses. */
export type BypassClues = {
  /** The sockets of each container that shares its network namespace, by its id. */
  inodes: Record<string, number[]>;
  /** The ports of the host that our own client has called. */
  calledPorts: number[];
};

/** The way out of a network, in one family. */
export type HubExit = {
  subnet: string;
  hubAddress: string;
  /** Where the containers' default route leads. The hub has this address too. */
  router: string;
  /** The machine's address on the bridge. */
  gateway: string;
};

export type HubNetwork = {
  name: string;
  subnet: string;
  hubAddress: string;
  hubIpv6Address?: string;
  internal: boolean;
  exits: HubExit[];
};

export type LinkTraffic = { connections: number; open: number; bytes: number; exchanges: number };

/** One service's calls to one outside host that ended in one way. */
export type OutsideCall = {
  service: string;
  /** The name, if the address came from a look-up or from `extra_hosts`, or else the address. */
  host: string;
  outcome: "reached" | "refused";
  /** A refused look-up counts as one. */
  connections: number;
  /** This service reached this host, or looked it up, before the stack was ready. */
  neededToBoot: boolean;
};

export type UnavailableFault = { fault: string; why: string };

/** The outside hosts that a stack may reach: for good, and until it is ready. */
export type OpenHosts = { always: string[]; atBoot: string[] };

export type TrapEnd = "release" | "reset" | "cut";

/** What the hub answers on its standard input: one JSON object a line, each way. */
export type HubCalls = {
  open(seed: number, networks: HubNetwork[], peers: HubPeer[], openHosts: OpenHosts): void;
  /** A container has started with this process, or (null) stopped. */
  update(id: string, pid: number | null): void;
  /** The stack is ready: the hosts that were open for its boot are closed. */
  seal(): void;
  /** The services that do not listen on a port that has carried a link. */
  notListening(): string[];
  /** The TCP ports on which other containers can call this one. */
  tcpPorts(id: string): number[];
  traffic(): Record<string, LinkTraffic>;
  /** Links that do not pass through the hub, and are open or closed in the last minute. */
  bypasses(clues: BypassClues): string[];
  /** The ids of the service's containers, first the one whose exchange a trap holds, or else that connected last. */
  replicas(service: string): string[];
  /** All since the hub began. */
  outsideCalls(): OutsideCall[];
  /** The faults that `inject` turns down here. */
  unavailableFaults(): UnavailableFault[];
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
