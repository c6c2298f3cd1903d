import type { HubCalls, HubNetwork, HubPeer, LinkTraffic, Refusal, TrapEnd } from "../model/hub.js";
import type { Direction, LinkFault } from "../model/link-fault.js";
import type { Hit } from "../model/trace.js";
import { Directory } from "./directory.js";
import { serveDns } from "./dns-server.js";
import { Faults } from "./faults.js";
import { ownAddresses } from "./ip.js";
import { Links } from "./links.js";
import { Resolver } from "./resolver.js";
import { Shadows } from "./shadows.js";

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
  #resolver!: Resolver;

  async open(seed: number, networks: HubNetwork[], peers: HubPeer[]): Promise<void> {
    this.#directory = new Directory(networks, peers);
    this.#links = new Links(seed);
    this.#shadows = new Shadows(this.#directory, this.#links);
    this.#faults = new Faults(this.#links, this.#directory, seed);
    this.#resolver = new Resolver(this.#directory, this.#shadows);
    const endpoints = peers.flatMap((peer) => peer.endpoints);
    await Promise.all(
      networks.flatMap(({ name, hubAddress }) => [
        ownAddresses(
          hubAddress,
          endpoints.filter(({ network }) => network === name).flatMap(({ shadows }) => shadows),
        ),
        serveDns(
          hubAddress,
          this.#faults.names.before((query, from, protocol) => this.#resolver.answer(query, from, protocol)),
        ),
      ]),
    );
  }

  async update(id: string, pid: number | null): Promise<void> {
    const peer = this.#directory.update(id, pid);
    if (peer) await this.#shadows.rescan(peer);
  }

  seal(allowedHosts: string[]): void {
    this.#resolver.seal(allowedHosts);
    this.#shadows.seal();
  }

  notListening(): Promise<string[]> {
    return this.#shadows.notListening();
  }

  traffic(): Record<string, LinkTraffic> {
    return this.#links.traffic();
  }

  bypasses(): Promise<string[]> {
    return this.#shadows.bypasses();
  }

  refusals(): Refusal[] {
    return this.#resolver.takeRefusals();
  }

  async move(service: string): Promise<void> {
    for (const peer of this.#directory.peers.filter((candidate) => candidate.service === service)) {
      peer.shadow = peer.shadow === 0 ? 1 : 0;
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

  keep(): void {
    this.isKept = true;
  }
}
