import { createSocket } from "node:dgram";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { type Listener, type ListenOptions, plainAddress } from "./listener.ts";
import { Session } from "./session.ts";

/** Resolvers use a new port for each query, and each session holds a descriptor, so the oldest makes way. */
const MOST_SESSIONS = 4096;

export async function listenUdp(options: ListenOptions): Promise<Listener> {
  const { address, family } = await lookup(options.host);
  const socket = createSocket(family === 6 ? "udp6" : "udp4");
  const sessions = new Map<string, Session>();
  let closed = false;

  socket.on("message", (datagram, peer) => {
    const key = `${peer.address} ${peer.port}`;
    let session = sessions.get(key);
    if (!session) {
      const route = options.route(plainAddress(peer.address));
      if (!route) return;
      if (sessions.size >= MOST_SESSIONS) sessions.values().next().value?.destroy();
      session = new Session(peer, route, {
        reply: (reply) => socket.send(reply, peer.port, peer.address),
        unreachable: () => options.onUnreachable?.(route),
        closed: () => sessions.delete(key),
      });
    }
    // A map keeps the order of insertion, so its first session is the one that has been quiet longest.
    sessions.delete(key);
    sessions.set(key, session);
    session.request(datagram);
  });

  try {
    await once(socket.bind(options.port, address), "listening");
  } catch (error) {
    socket.close();
    throw error;
  }
  // From here on an error is one reply that could not be sent, which UDP allows.
  socket.on("error", () => {});

  const close = (): void => {
    if (closed) return;
    closed = true;
    for (const session of sessions.values()) session.destroy();
    socket.close();
  };
  return { port: socket.address().port, close, destroy: close };
}
