import { UNKNOWN_CALLER } from "../core/hub.ts";
import { FIRST_EPHEMERAL_PORT, type SocketRow } from "../core/socket-table.ts";
import { isIpv6 } from "../core/subnet.ts";
import { linkName } from "../core/target.ts";
import type { Route } from "../relay/link.ts";
import { type Listener, listenTcp } from "../relay/tcp.ts";
import { listenUdp } from "../relay/udp.ts";
import { type Directory, type Peer, type PeerPlace, shadowOf } from "./directory.ts";
import { DNS_PORT, type Transport } from "./dns-server.ts";
import type { Links } from "./links.ts";
import { readSockets, refusalCounts, socketCounts } from "./sockets.ts";

const POLL_MS = { awaiting: 20, settled: 100 };
/** The least time between scans of a container that has all its ports: after a look-up or a refusal, and with no such hint. */
const GAP_MS = { hinted: 1000, unhinted: 10_000 };

/** A port of a container, and where the hub listens for it. */
type PublishedPort = PeerPlace & { protocol: Transport; port: number; at: { host: string; port: number } };

type Mirror = {
  /** By the hub's address and port, and then the service's port. */
  listeners: Map<string, Listener>;
  /** The ports, as `tcp/5432`, that are open now, and those that have carried a link. */
  open: Set<string>;
  used: Set<string>;
  counts: string;
  scannedAtMs: number;
  scanning: Promise<void>;
};

/** Keeps each shadow listening on just the ports that its container listens on, so that a closed port still refuses. */
export class Shadows {
  readonly #directory: Directory;
  readonly #links: Links;
  readonly #mirrors = new Map<Peer, Mirror>();
  #isBooting = true;
  #refusals = { counts: "", changedAtMs: 0 };

  constructor(directory: Directory, links: Links) {
    this.#directory = directory;
    this.#links = links;
    for (const peer of directory.peers) {
      this.#mirrors.set(peer, {
        listeners: new Map(),
        open: new Set(),
        used: new Set(),
        counts: "",
        scannedAtMs: 0,
        scanning: Promise.resolve(),
      });
    }
    this.#poll();
  }

  seal(): void {
    this.#isBooting = false;
  }

  /** Rescans if the container's sockets have changed: at once while a port is awaited, and otherwise seldom. */
  async freshen(peer: Peer, gapMs: number = GAP_MS.hinted): Promise<void> {
    const mirror = this.#mirrors.get(peer)!;
    await mirror.scanning;
    const isAwaited = this.#isBooting || isMissingPorts(mirror);
    const sinceMs = performance.now() - mirror.scannedAtMs;
    if (peer.pid === null || peer.endpoints.length === 0 || (!isAwaited && sinceMs < gapMs)) return;
    // One socket may close as another opens, which leaves the counts as they were.
    if ((isAwaited && sinceMs > GAP_MS.hinted) || socketCounts(peer.pid) !== mirror.counts) await this.rescan(peer);
  }

  rescan(peer: Peer): Promise<void> {
    const mirror = this.#mirrors.get(peer)!;
    const askedAtMs = performance.now();
    // Callers that queued behind one scan share the next.
    mirror.scanning = mirror.scanning.then(() =>
      mirror.scannedAtMs > askedAtMs ? undefined : this.#scan(peer, mirror),
    );
    return mirror.scanning;
  }

  async notListening(): Promise<string[]> {
    await Promise.all(this.#directory.peers.map((peer) => this.freshen(peer, Infinity)));
    return [...this.#mirrors].filter(([, mirror]) => isMissingPorts(mirror)).map(([peer]) => peer.service);
  }

  tcpPorts(peer: Peer): number[] {
    return [...this.#mirrors.get(peer)!.open].filter((opening) => opening.startsWith("tcp/")).map(portOf);
  }

  #poll(): void {
    const counts = refusalCounts();
    if (counts !== this.#refusals.counts) this.#refusals = { counts, changedAtMs: performance.now() };
    const mirrors = [...this.#mirrors];
    // One with no port yet may only be slow to boot.
    const gapMs = ({ scannedAtMs, open }: Mirror): number =>
      open.size === 0 || this.#refusals.changedAtMs > scannedAtMs ? GAP_MS.hinted : GAP_MS.unhinted;
    const isAwaiting = this.#isBooting || mirrors.some(([, mirror]) => isMissingPorts(mirror));
    void Promise.all(mirrors.map(([peer, mirror]) => this.freshen(peer, gapMs(mirror)))).then(() =>
      setTimeout(() => this.#poll(), POLL_MS[isAwaiting ? "awaiting" : "settled"]),
    );
  }

  async #scan(peer: Peer, mirror: Mirror): Promise<void> {
    // A container with no address of its own has no shadow.
    const pid = peer.endpoints.length > 0 ? peer.pid : null;
    mirror.scannedAtMs = performance.now();
    mirror.counts = pid === null ? "" : socketCounts(pid);
    const listening = pid === null ? [] : (await readSockets(pid)).filter(({ isListening }) => isListening);
    const wanted = new Map(
      this.#portsOf(peer, listening).map((opening) => [
        `${opening.at.host}:${opening.at.port} ${opening.protocol}/${opening.port}`,
        opening,
      ]),
    );
    for (const [key, listener] of mirror.listeners) {
      if (wanted.has(key)) continue;
      listener.close();
      mirror.listeners.delete(key);
    }
    for (const [key, opening] of wanted) {
      try {
        if (!mirror.listeners.has(key)) mirror.listeners.set(key, await this.#listen(opening, mirror));
      } catch {
        // One of our own outgoing connections has the port for now. Forgetting the counts makes the next poll try again.
        mirror.counts = "";
      }
    }
    mirror.open = new Set([...mirror.listeners.keys()].map((key) => key.split(" ")[1]!));
  }

  #portsOf(peer: Peer, listening: SocketRow[]): PublishedPort[] {
    const openings = peer.endpoints.flatMap((endpoint) => {
      // A socket on `::` takes IPv4 callers too.
      const reached = ["::", endpoint.address, ...(isIpv6(endpoint.address) ? [] : ["0.0.0.0"])];
      return listening
        .filter(({ address }) => reached.includes(address))
        .map(({ protocol, port }) => ({
          peer,
          endpoint,
          protocol,
          port,
          at: { host: shadowOf({ peer, endpoint }), port },
        }));
    });
    // To a caller that has a name for the host, the hub's own addresses play the host, with this stack's published ports.
    const onHost = peer.published.flatMap(({ protocol, hostPort, port }) => {
      const opening = openings.find((open) => open.protocol === protocol && open.port === port);
      return opening && hostPort !== DNS_PORT
        ? this.#directory.networks.map(({ hubAddress }) => ({ ...opening, at: { host: hubAddress, port: hostPort } }))
        : [];
    });
    return [...openings, ...onHost];
  }

  #listen({ peer, endpoint, protocol, port, at }: PublishedPort, mirror: Mirror): Promise<Listener> {
    const isShadow = endpoint.shadows.includes(at.host);
    const route = (address: string): Route | undefined => {
      const caller = this.#directory.at(address);
      const isNeighbour = caller?.endpoint.network === endpoint.network;
      // The hub is on every network, and must not join what the user kept apart.
      if (caller && !isNeighbour && isShadow) return undefined;
      mirror.used.add(`${protocol}/${port}`);
      this.#directory.noteUse([address, endpoint.address]);
      const link = this.#links.named(
        linkName({ from: caller?.peer.service ?? UNKNOWN_CALLER, to: peer.service, port, protocol }),
      );
      // Dialling from the caller's shadow lets the callee tell its callers apart, and call them back.
      return { link, host: endpoint.address, port, localAddress: isNeighbour ? shadowOf(caller) : undefined };
    };
    return (protocol === "tcp" ? listenTcp : listenUdp)({ ...at, route, onUnreachable: () => void this.rescan(peer) });
  }
}

function portOf(opening: string): number {
  return Number(opening.split("/")[1]);
}

function isMissingPorts({ used, open }: Mirror): boolean {
  // A port that the kernel picked will be another after a restart, so any port will do in its place.
  const isFixed = (opening: string): boolean => portOf(opening) < FIRST_EPHEMERAL_PORT;
  return [...used].some((opening) => !open.has(opening) && (isFixed(opening) || open.size === 0));
}
