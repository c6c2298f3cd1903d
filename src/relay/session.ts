import { createSocket, type Socket } from "node:dgram";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { DatagramChain } from "./datagram-chain.ts";
import type { Route } from "./link.ts";
import { type Address, Passage } from "./passage.ts";

const IDLE_MS = 60_000;
const REPLY_TIMEOUT_MS = 10_000;
/** One-way traffic gets no replies, so the requests that wait for one need a bound. */
const MOST_UNANSWERED = 256;

export interface SessionOwner {
  reply(datagram: Buffer): void;
  unreachable(): void;
  closed(): void;
}

/** The datagrams of one caller's port. They share one upstream socket, so any number of replies find their way back. */
export class Session {
  readonly #peer: Address;
  readonly #route: Route;
  readonly #owner: SessionOwner;
  readonly #chain: DatagramChain;
  readonly #open = new Set<Passage>();
  /** Oldest first. A reply is credited to the oldest, since we don't read the protocol. */
  readonly #unanswered = new Map<Passage, NodeJS.Timeout>();
  readonly #idle = setTimeout(() => (this.#chain.isHolding ? this.#idle.refresh() : this.destroy()), IDLE_MS).unref();
  #upstream: Promise<Socket> | undefined;
  #clientSpokeLast = false;
  #destroyed = false;

  constructor(peer: Address, route: Route, owner: SessionOwner) {
    this.#peer = peer;
    this.#route = route;
    this.#owner = owner;
    this.#chain = new DatagramChain(route.link);
  }

  request(datagram: Buffer): void {
    const { link } = this.#route;
    if (!this.#clientSpokeLast) link.beginExchange();
    this.#heard(datagram, true);
    const passage = new Passage("udp", this.#peer);
    passage.bytes["to-upstream"] = datagram.length;
    this.#open.add(passage);
    link.observer?.opened(passage);
    this.#chain.send({
      direction: "to-upstream",
      datagram,
      passage,
      arrive: () => this.#forward(datagram, passage),
      drop: () => this.#close(passage, "fault"),
      answer: (reply) => this.#reply(reply, passage),
    });
  }

  destroy(): void {
    if (this.#destroyed) return;
    this.#destroyed = true;
    clearTimeout(this.#idle);
    this.#chain.destroy();
    for (const passage of this.#open) this.#close(passage, "shutdown");
    this.#upstream?.then((socket) => socket.close()).catch(() => {});
    this.#owner.closed();
  }

  #heard(datagram: Buffer, fromClient: boolean): void {
    this.#clientSpokeLast = fromClient;
    this.#route.link.traffic.bytes += datagram.length;
    this.#idle.refresh();
  }

  #forward(datagram: Buffer, passage: Passage): void {
    const giveUp = (): void =>
      this.#fail(passage, Object.assign(new Error("the upstream did not reply"), { code: "ETIMEDOUT" }));
    const [oldest] = this.#unanswered.keys();
    if (oldest && this.#unanswered.size >= MOST_UNANSWERED) this.#close(oldest);
    this.#unanswered.set(passage, setTimeout(giveUp, REPLY_TIMEOUT_MS).unref());
    (this.#upstream ??= this.#dial())
      .then((socket) => socket.send(datagram))
      .catch((error: Error) => this.#unreachable(error));
  }

  async #dial(): Promise<Socket> {
    const { host, port, localAddress } = this.#route;
    // Nothing tells a UDP sender to try the other family, and most servers listen on IPv4.
    const addresses = await lookup(host, { all: true });
    const { address, family } = addresses.find((found) => found.family === 4) ??
      addresses[0] ?? { address: host, family: 4 };
    const socket = createSocket(family === 6 ? "udp6" : "udp4");
    try {
      await once(socket.bind({ address: localAddress }), "listening");
      socket.connect(port, address);
      await once(socket, "connect");
    } catch (error) {
      socket.close();
      throw error;
    }
    return socket.on("message", (reply) => this.#received(reply)).on("error", (error) => this.#unreachable(error));
  }

  #received(datagram: Buffer): void {
    if (this.#destroyed) return;
    this.#heard(datagram, false);
    const [passage = new Passage("udp", this.#peer)] = this.#unanswered.keys();
    this.#stopWaiting(passage);
    this.#reply(datagram, passage);
  }

  #reply(datagram: Buffer, passage: Passage): void {
    const deliver = (reply: Buffer): void => {
      passage.bytes["to-client"] += reply.length;
      this.#owner.reply(reply);
      this.#close(passage);
    };
    this.#chain.send({
      direction: "to-client",
      datagram,
      passage,
      arrive: () => deliver(datagram),
      drop: () => this.#close(passage, "fault"),
      answer: deliver,
    });
  }

  /** Ends the session, so that the caller's next datagram is routed and resolved afresh. */
  #unreachable(error: NodeJS.ErrnoException): void {
    if (this.#destroyed) return;
    for (const passage of this.#unanswered.keys()) this.#fail(passage, error);
    this.destroy();
    this.#owner.unreachable();
  }

  #fail(passage: Passage, error: NodeJS.ErrnoException): void {
    passage.failure = { stage: "exchange", error };
    this.#close(passage);
  }

  #stopWaiting(passage: Passage): void {
    clearTimeout(this.#unanswered.get(passage));
    this.#unanswered.delete(passage);
  }

  #close(passage: Passage, endedBy?: Passage["endedBy"]): void {
    this.#stopWaiting(passage);
    if (!this.#open.delete(passage)) return;
    passage.endedBy = endedBy;
    this.#route.link.observer?.closed(passage);
  }
}
