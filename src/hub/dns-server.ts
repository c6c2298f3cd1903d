import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { isIpv6 } from "../core/subnet.ts";

export type Transport = "tcp" | "udp";

/** Undefined means no answer at all. */
export type Answerer = (query: Buffer, from: string, protocol: Transport) => Promise<Buffer | undefined>;

export const DNS_PORT = 53;
const UPSTREAM_WAIT_MS = 4000;

export async function serveDns(host: string, answer: Answerer): Promise<void> {
  const udp = createSocket("udp4").on("message", (query, { address, port }) => {
    // A reply that cannot be sent is a lost datagram, which resolvers expect.
    void answer(query, address, "udp").then((reply) => reply && udp.send(reply, port, address, () => undefined));
  });
  const tcp = createServer((socket) => {
    const from = socket.remoteAddress ?? "";
    socket.on("error", () => socket.destroy());
    onMessage(socket, (query) => void answer(query, from, "tcp").then((reply) => reply && socket.write(framed(reply))));
  });
  await Promise.all([once(udp.bind(DNS_PORT, host), "listening"), once(tcp.listen(DNS_PORT, host), "listening")]);
}

/** Passes a query on as it is. Undefined if the server does not answer. */
export function askUpstream(
  query: Buffer,
  server: string,
  protocol: Transport,
  localAddress?: string,
): Promise<Buffer | undefined> {
  const signal = AbortSignal.timeout(UPSTREAM_WAIT_MS);
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(undefined);
    if (protocol === "tcp") {
      const socket = connect({ host: server, port: DNS_PORT, localAddress, signal })
        .on("error", giveUp)
        .on("close", giveUp);
      onMessage(socket, resolve);
      socket.write(framed(query));
    } else {
      const socket = createSocket({ type: isIpv6(server) ? "udp6" : "udp4", signal })
        .on("error", giveUp)
        .on("close", giveUp)
        .on("message", resolve);
      socket.bind({ address: localAddress }, () => socket.send(query, DNS_PORT, server, (error) => error && giveUp()));
    }
  });
}

function framed(message: Buffer): Buffer {
  return Buffer.concat([Buffer.of(message.length >> 8, message.length & 255), message]);
}

function onMessage(socket: Socket, handle: (message: Buffer) => void): void {
  let pending = Buffer.alloc(0);
  socket.on("data", (chunk: Buffer) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= 2 && pending.length >= 2 + pending.readUInt16BE(0)) {
      const end = 2 + pending.readUInt16BE(0);
      handle(pending.subarray(2, end));
      pending = pending.subarray(end);
    }
  });
}
