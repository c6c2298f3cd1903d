import { EventEmitter, once } from "node:events";
import type { HubEndpoint, HubNetwork, HubPeer } from "../core/hub.ts";
import { isIpv6, overlaps, parseSubnet } from "../core/subnet.ts";

export type Peer = HubPeer & {
  /** Null while it is stopped. */
  pid: number | null;
  hasStarted: boolean;
  /** Which of each endpoint's shadows is in use. */
  shadow: 0 | 1;
  /** When it last made or took a connection. */
  usedAtMs: number;
};

export type PeerPlace = { peer: Peer; endpoint: HubEndpoint };

/** Who asks. A container that we did not start, such as one from `compose run`, has no peer. */
export type Caller = { peer: Peer | undefined; networks: HubNetwork[] };

/** The hub's table of containers: their names, addresses and shadows, and whether they run. */
export class Directory {
  readonly peers: Peer[];
  readonly networks: HubNetwork[];
  readonly #byAddress = new Map<string, PeerPlace>();
  readonly #byName = new Map<string, PeerPlace[]>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(networks: HubNetwork[], peers: HubPeer[]) {
    this.networks = networks;
    this.peers = peers.map((peer) => ({ ...peer, pid: null, hasStarted: false, shadow: 0, usedAtMs: 0 }));
    for (const peer of this.peers) {
      for (const endpoint of peer.endpoints) {
        const place = { peer, endpoint };
        for (const address of [endpoint.address, ...endpoint.shadows]) this.#byAddress.set(address, place);
        for (const name of endpoint.names) this.#byName.set(name, [...(this.#byName.get(name) ?? []), place]);
      }
    }
  }

  update(id: string, pid: number | null): Peer | undefined {
    const peer = this.peers.find((candidate) => candidate.id === id);
    if (!peer) return undefined;
    peer.pid = pid;
    peer.hasStarted ||= pid !== null;
    this.#changes.emit("change");
    return peer;
  }

  /** Waits for updates until the condition holds or the time is up. */
  async until(holds: () => boolean, mostMs: number): Promise<void> {
    if (holds()) return;
    const signal = AbortSignal.timeout(mostMs);
    while (!holds() && !signal.aborted) await once(this.#changes, "change", { signal }).catch(() => undefined);
  }

  /** By real address or by shadow. */
  at(address: string): PeerPlace | undefined {
    return this.#byAddress.get(address);
  }

  caller(address: string): Caller {
    const peer = this.at(address)?.peer;
    const networks = peer
      ? peer.endpoints.flatMap(({ network }) => this.networks.filter(({ name }) => name === network))
      : this.networks.filter(({ subnet }) => overlaps(parseSubnet(subnet), parseSubnet(address)));
    return { peer, networks };
  }

  /** Whether the address is a container's, a shadow or the hub's own. */
  holds(address: string): boolean {
    return this.#byAddress.has(address) || this.networks.some(({ hubAddress }) => hubAddress === address);
  }

  /** Notes that the containers at these addresses are in use, and for how much longer they count as the latest. */
  noteUse(addresses: (string | undefined)[], forMs: number = 0): void {
    for (const address of addresses) {
      const peer = this.at(address ?? "")?.peer;
      if (peer) peer.usedAtMs = Math.max(peer.usedAtMs, performance.now() + forMs);
    }
  }

  /** The containers of this name that the caller can reach, running or not. Undefined if the name is not the stack's. */
  find({ peer, networks }: Caller, name: string): PeerPlace[] | undefined {
    const places = this.#byName.get(peer && Object.hasOwn(peer.aliases, name) ? peer.aliases[name]! : name);
    // Like Docker, answer from one network only: the first that has the name.
    const shared = networks.find((network) => places?.some(({ endpoint }) => endpoint.network === network.name));
    return places?.filter(({ endpoint }) => endpoint.network === shared?.name);
  }
}

/** Whether traffic can pass between the two: they are on one network, and of one family. */
export function areNeighbours(a: HubEndpoint, b: HubEndpoint): boolean {
  return a.network === b.network && isIpv6(a.address) === isIpv6(b.address);
}

export function shadowOf({ peer, endpoint }: PeerPlace): string {
  return endpoint.shadows[peer.shadow];
}
