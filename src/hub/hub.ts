import { statfsSync } from "node:fs";
import type {
  BypassClues,
  HubCalls,
  HubNetwork,
  HubPeer,
  LinkTraffic,
  OpenHosts,
  OutsideCall,
  TrapEnd,
  UnavailableFault,
} from "../core/hub.ts";
import type { Direction, LinkFault } from "../core/link-fault.ts";
import type { Hit } from "../core/trace.ts";
import { findBypasses } from "./bypasses.ts";
import { Directory, type Peer, shadowOf } from "./directory.ts";
import { serveDns } from "./dns-server.ts";
import { Faults } from "./faults.ts";
import { ownAddresses } from "./ip.ts";
import { Links } from "./links.ts";
import { closeOutside, type Outside } from "./outside.ts";
import { Resolver } from "./resolver.ts";
import { Shadows } from "./shadows.ts";
import { readAllSockets } from "./sockets.ts";

type Served = {
  [Name in keyof HubCalls]: (
    ...args: Parameters<HubCalls[Name]>
  ) => ReturnType<HubCalls[Name]> | Promise<ReturnType<HubCalls[Name]>>;
};

/** The program inside a stack: it answers names with shadows, and relays what comes to them. `HubCalls` describes each method. */
export class Hub implements Served {
  isKept = false;
  #directory!: Directory;
  #links!: Links;
  #shadows!: Shadows;
  #faults!: Faults;
  #outside!: Outside;

  async open(seed: number, networks: HubNetwork[], peers: HubPeer[], openHosts: OpenHosts): Promise<void> {
    this.#directory = new Directory(networks, peers);
    this.#links = new Links(seed);
    this.#shadows = new Shadows(this.#directory, this.#links);
    this.#faults = new Faults(this.#links, this.#directory, seed);
    [this.#outside] = await Promise.all([
      closeOutside(this.#directory, openHosts),
      this.#ownShadows(this.#directory.peers),
    ]);
    const resolver = new Resolver(this.#directory, this.#shadows, this.#outside);
    const answer = this.#faults.names.before((query, from, protocol) => resolver.answer(query, from, protocol));
    await Promise.all(networks.map(({ hubAddress }) => serveDns(hubAddress, answer)));
  }

  async update(id: string, pid: number | null): Promise<void> {
    const peer = this.#directory.update(id, pid);
    if (peer) await this.#shadows.rescan(peer);
  }

  async seal(): Promise<void> {
    this.#shadows.seal();
    await this.#outside.border.seal();
    this.#outside.calls.endBoot();
  }

  notListening(): Promise<string[]> {
    return this.#shadows.notListening();
  }

  tcpPorts(id: string): number[] {
    return this.#directory.peers.filter((peer) => peer.id === id).flatMap((peer) => this.#shadows.tcpPorts(peer));
  }

  traffic(): Record<string, LinkTraffic> {
    return this.#links.traffic();
  }

  async bypasses(clues: BypassClues): Promise<string[]> {
    const pids = new Map(
      this.#directory.peers.flatMap(({ namespace, pid }) => (pid === null ? [] : [[namespace, pid]])),
    );
    const tables = await Promise.all(
      [...pids].map(async ([namespace, pid]) => [namespace, await readAllSockets(pid)] as const),
    );
    return findBypasses(this.#directory, new Map(tables), clues);
  }

  replicas(service: string): string[] {
    return this.#peersOf(service)
      .toSorted((a, b) => b.usedAtMs - a.usedAtMs)
      .map(({ id }) => id);
  }

  outsideCalls(): OutsideCall[] {
    return this.#outside.calls.list();
  }

  unavailableFaults(): Promise<UnavailableFault[]> {
    return this.#faults.unavailable();
  }

  async move(service: string): Promise<void> {
    for (const peer of this.#peersOf(service).filter(({ pid }) => pid === null)) {
      peer.shadow = peer.shadow === 0 ? 1 : 0;
      await this.#ownShadows([peer]);
      await this.#shadows.rescan(peer);
    }
  }

  inject(link: string, fault: LinkFault): number | Promise<number> {
    return this.#faults.inject(link, fault);
  }

  trap(link: string, exchange: number, flow: Direction): number {
    return this.#faults.trap(link, exchange, flow);
  }

  sprung(id: number): Promise<boolean> {
    return this.#faults.sprung(id);
  }

  hit(id: number): Hit | Promise<Hit> {
    return this.#faults.hit(id);
  }

  lift(id: number, end?: TrapEnd): Hit | Promise<Hit> {
    return this.#faults.lift(id, end);
  }

  faultCount(): number {
    return this.#faults.count;
  }

  freeBytes(): number {
    const { bavail, bsize } = statfsSync("/scratch");
    return bavail * bsize;
  }

  keep(): void {
    this.isKept = true;
  }

  #peersOf(service: string): Peer[] {
    return this.#directory.peers.filter((peer) => peer.service === service);
  }

  async #ownShadows(peers: Peer[]): Promise<void> {
    const places = peers.flatMap((peer) => peer.endpoints.map((endpoint) => ({ peer, endpoint })));
    await Promise.all(
      this.#directory.networks.map(({ name, hubAddress }) =>
        ownAddresses(hubAddress, places.filter(({ endpoint }) => endpoint.network === name).map(shadowOf)),
      ),
    );
  }
}
