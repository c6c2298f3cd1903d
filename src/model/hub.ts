import type { LinkFault } from "./link-fault.js";
import type { Hit } from "./trace.js";

/** One container on one network. */
export type HubEndpoint = {
  network: string;
  address: string;
  /** The hub owns both, and hands out one at a time: `address-change` swaps them. */
  shadows: [string, string];
  /** In lower case. */
  names: string[];
};

export type HubPeer = {
  id: string;
  service: string;
  endpoints: HubEndpoint[];
  /** Names that only this caller has for other services, from Compose's `links`. */
  aliases: Record<string, string>;
  /** Its own `dns` servers, for outside names. */
  resolvers: string[];
};

export type HubNetwork = { name: string; subnet: string; hubAddress: string; internal: boolean };

export type LinkTraffic = { connections: number; open: number; bytes: number; exchanges: number };

/** An outside name that a service asked for after the stack was ready. */
export type Refusal = {
  service: string;
  name: string;
  /** It asked for this name during its first boot too. */ neededToBoot: boolean;
};

export type TrapEnd = "release" | "reset" | "cut";

/** What the hub answers on its standard input: one JSON object a line, each way. */
export type HubCalls = {
  open(seed: number, networks: HubNetwork[], peers: HubPeer[]): void;
  /** A container has started with this process, or (null) stopped. */
  update(id: string, pid: number | null): void;
  /** The stack is ready: from now on, only these outside names resolve. */
  seal(allowedHosts: string[]): void;
  /** The services that do not listen on a port that has carried a link. */
  notListening(): string[];
  traffic(): Record<string, LinkTraffic>;
  /** Links that are open now and do not pass through the hub. */
  bypasses(): string[];
  /** Those since the last call. */
  refusals(): Refusal[];
  /** Gives the service its other shadows. */
  move(service: string): void;
  inject(link: string, fault: LinkFault): number;
  trap(link: string, exchange: number, flow: "to-upstream" | "to-client"): number;
  /** Answers once the trap has sprung (true) or has been lifted first (false). */
  sprung(id: number): boolean;
  hit(id: number): Hit;
  lift(id: number, end?: TrapEnd): Hit;
  faultCount(): number;
  /** Go on serving after standard input ends. */
  keep(): void;
};

export type HubCall = { id: number; name: keyof HubCalls; args: unknown[] };
export type HubReply = { id: number; value?: unknown; error?: string };
