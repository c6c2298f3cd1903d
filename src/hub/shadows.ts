import { linkName } from "../model/target.js";
import type { Route } from "../proxy/link.js";
import { type Listener, listenTcp } from "../proxy/tcp.js";
import { listenUdp } from "../proxy/udp.js";
import { type Directory, type Peer, type Place, shadowOf } from "./directory.js";
import type { Protocol } from "./dns-server.js";
import type { Links } from "./links.js";
import { ANY_ADDRESS, FIRST_EPHEMERAL_PORT, readSockets, refusalCounts, socketCounts } from "./sockets.js";

const POLL_MS = { awaiting: 20, settled: 100 };
/** The least time between scans of a container that has all its ports: after a look-up or a refusal, and with no such hint. */
const GAP_MS = { hinted: 1000, unhinted: 10_000 };
/** Stands for the caller when it is no container of ours. */
const STRANGER = "?";

type Door = Place & { protocol: Protocol; port: number };

type Mirror = {
  listeners: Map<string, Listener>;
  /** The doors, as `tcp/5432`, that are open now, and those that have carried a link. */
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
    if (peer.pid === null || (!isAwaited && sinceMs < gapMs)) return;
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

  async bypasses(): Promise<string[]> {
    const links = new Set<string>();
    for (const peer of this.#directory.peers) {
      for (const { protocol, remoteAddress, remotePort: port } of peer.pid === null
        ? []
        : await readSockets(peer.pid)) {
        const callee = this.#directory.at(remoteAddress);
        if (callee?.endpoint.address !== remoteAddress || callee.peer.service === peer.service) continue;
        if (this.#mirrors.get(callee.peer)!.open.has(`${protocol}/${port}`))
          links.add(linkName({ from: peer.service, to: callee.peer.service, port, protocol }));
      }
    }
    return [...links];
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
    const { pid } = peer;
    mirror.scannedAtMs = performance.now();
    mirror.counts = pid === null ? "" : socketCounts(pid);
    const listening = pid === null ? [] : (await readSockets(pid)).filter(({ isListening }) => isListening);
    const wanted = new Map<string, Door>();
    for (const endpoint of peer.endpoints) {
      for (const { protocol, port } of listening.filter(
        ({ address }) => address === ANY_ADDRESS || address === endpoint.address,
      )) {
        wanted.set(`${shadowOf({ peer, endpoint })} ${protocol}/${port}`, { peer, endpoint, protocol, port });
      }
    }
    for (const [key, listener] of mirror.listeners) {
      if (wanted.has(key)) continue;
      listener.close();
      mirror.listeners.delete(key);
    }
    for (const [key, door] of wanted) {
      try {
        if (!mirror.listeners.has(key)) mirror.listeners.set(key, await this.#listen(door, mirror));
      } catch {
        // One of our own outgoing connections has the port for now. Forgetting the counts makes the next poll try again.
        mirror.counts = "";
      }
    }
    mirror.open = new Set([...mirror.listeners.keys()].map((key) => key.split(" ")[1]!));
  }

  #listen(door: Door, mirror: Mirror): Promise<Listener> {
    const { peer, endpoint, protocol, port } = door;
    const route = (address: string): Route | undefined => {
      const caller = this.#directory.at(address);
      // The hub is on every network, and must not join what the user kept apart.
      if (caller && caller.endpoint.network !== endpoint.network) return undefined;
      mirror.used.add(`${protocol}/${port}`);
      const link = this.#links.named(
        linkName({ from: caller?.peer.service ?? STRANGER, to: peer.service, port, protocol }),
      );
      // Dialling from the caller's shadow lets the callee tell its callers apart, and call them back.
      return { link, host: endpoint.address, port, localAddress: caller && shadowOf(caller) };
    };
    return (protocol === "tcp" ? listenTcp : listenUdp)({
      host: shadowOf(door),
      port,
      route,
      onUnreachable: () => void this.rescan(peer),
    });
  }
}

function isMissingPorts({ used, open }: Mirror): boolean {
  // A port that the kernel picked will be another after a restart, so any port will do in its place.
  const isFixed = (door: string): boolean => Number(door.split("/")[1]) < FIRST_EPHEMERAL_PORT;
  return [...used].some((door) => !open.has(door) && (isFixed(door) || open.size === 0));
}
