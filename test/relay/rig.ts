// Real loopback sockets on both sides of a real relay.
import { createSocket, type Socket as UdpSocket } from "node:dgram";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { Link } from "../../src/relay/link.ts";
import { type Listener, listenTcp } from "../../src/relay/tcp.ts";
import { listenUdp } from "../../src/relay/udp.ts";

export const HOST = "127.0.0.1";
/** Longer than any test, for a delay that only a lift can end. */
export const FOREVER_MS = 600_000;

export function until(condition: () => boolean): Promise<boolean> {
  return vi.waitUntil(condition, { timeout: 20_000, interval: 2 });
}

/** Time for something to happen that must not. A slow machine can only make such a check pass, never fail. */
export function settle(): Promise<void> {
  return sleep(80);
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** One end of a TCP connection, with all that it has received. */
export class End {
  readonly socket: Socket;
  readonly chunks: Buffer[] = [];
  byteCount = 0;
  /** `end`, or the code of the error. */
  ending: string | undefined;

  constructor(socket: Socket) {
    this.socket = socket.setNoDelay(true);
    socket.on("data", (chunk: Buffer) => {
      this.chunks.push(chunk);
      this.byteCount += chunk.length;
    });
    socket.on("end", () => (this.ending ??= "end"));
    socket.on("error", (error: NodeJS.ErrnoException) => (this.ending ??= error.code));
    onTestFinished(() => void socket.destroy());
  }

  get bytes(): Buffer {
    return Buffer.concat(this.chunks);
  }

  get text(): string {
    return this.bytes.toString();
  }

  async receive(byteCount: number): Promise<string> {
    await until(() => this.byteCount >= byteCount);
    return this.text;
  }

  async ended(): Promise<string | undefined> {
    await until(() => this.ending !== undefined);
    return this.ending;
  }
}

export function dial(port: number, localAddress?: string): End {
  return new End(connect({ host: HOST, port, localAddress, allowHalfOpen: true }));
}

export async function listening(server: Server): Promise<number> {
  await once(server.listen(0, HOST), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

export function echoServer(): Promise<number> {
  return listening(
    createServer({ allowHalfOpen: true, noDelay: true }, (socket) => socket.on("error", () => {}).pipe(socket)),
  );
}

/** A port that nothing listens on. */
export async function closedPort(): Promise<number> {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return port;
}

export async function relay(link: Link, port: number): Promise<Listener> {
  const listener = await listenTcp({ host: HOST, port: 0, route: () => ({ link, host: HOST, port }) });
  onTestFinished(() => listener.destroy());
  return listener;
}

export interface Rig {
  link: Link;
  listener: Listener;
  /** A new connection through the relay, from both ends. */
  pair: () => Promise<{ client: End; upstream: End }>;
}

export async function rig(seed = 1, name = "api -> db"): Promise<Rig> {
  const server = createServer({ allowHalfOpen: true });
  const link = new Link(name, seed);
  const listener = await relay(link, await listening(server));
  const pair: Rig["pair"] = async () => {
    const client = dial(listener.port);
    const [socket] = (await once(server, "connection")) as [Socket];
    return { client, upstream: new End(socket) };
  };
  return { link, listener, pair };
}

export async function udpSocket(): Promise<{ socket: UdpSocket; port: number; received: Buffer[] }> {
  const socket = createSocket("udp4");
  const received: Buffer[] = [];
  await once(socket.on("message", (datagram) => received.push(datagram)).bind(0, HOST), "listening");
  onTestFinished(() => void socket.close());
  return { socket, port: socket.address().port, received };
}

export interface UdpRig {
  link: Link;
  send: (datagram: Buffer | string) => void;
  requests: Buffer[];
  replies: Buffer[];
}

/** A relay to an upstream that answers each datagram with `answers`; an echo by default. */
export async function udpRig(answers = (request: Buffer): Buffer[] => [request], seed = 1): Promise<UdpRig> {
  const [client, upstream] = [await udpSocket(), await udpSocket()];
  upstream.socket.on("message", (request, peer) =>
    answers(request).forEach((reply) => upstream.socket.send(reply, peer.port, peer.address)),
  );
  const link = new Link("api -> stats", seed);
  const listener = await listenUdp({ host: HOST, port: 0, route: () => ({ link, host: HOST, port: upstream.port }) });
  onTestFinished(() => listener.destroy());
  return {
    link,
    send: (datagram) => client.socket.send(datagram, listener.port, HOST),
    requests: upstream.received,
    replies: client.received,
  };
}
