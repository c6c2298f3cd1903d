import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { Connection, type ConnectionOwner } from "./connection.ts";
import { type Listener, type ListenOptions, plainAddress } from "./listener.ts";
import { createWireServer, turnAway } from "./wire.ts";

export type { Route } from "./link.ts";
export type { Listener, ListenOptions };

/** Node's default of 511 makes callers in a burst wait a second to retry. The kernel caps this at its own limit. */
const BACKLOG = 65_535;

export async function listenTcp(options: ListenOptions): Promise<Listener> {
  const connections = new Set<Connection>();
  const owner: ConnectionOwner = {
    unreachable: (route) => options.onUnreachable?.(route),
    closed: (connection) => connections.delete(connection),
  };
  const server = createWireServer((accepted) => {
    const route = options.route(plainAddress(accepted.peer.address));
    if (route) connections.add(new Connection(accepted, route, owner));
    else turnAway(accepted);
  });
  await once(server.listen({ host: options.host || undefined, port: options.port, backlog: BACKLOG }), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close: () => void server.close(),
    destroy: () => {
      server.close();
      for (const connection of connections) connection.destroy();
    },
  };
}
