import { type BypassClues, HOST_NETWORK, UNKNOWN_CALLER } from "../core/hub.ts";
import type { SocketRow } from "../core/socket-table.ts";
import { isLoopback } from "../core/subnet.ts";
import { linkName } from "../core/target.ts";
import type { Directory, Peer } from "./directory.ts";

type Callee = { peer: Peer; port: number };

/**
 * The links that go round the hub, from each network namespace's table of sockets.
 * Both ends are read, because a closed connection stays only in the table of the end that closed it first.
 */
export function findBypasses(
  directory: Directory,
  tables: Map<string, SocketRow[]>,
  { inodes, calledPorts }: BypassClues,
): string[] {
  const listeners = new Map(
    [...tables].map(([namespace, rows]) => [
      namespace,
      new Map(rows.filter((row) => row.isListening).map((row) => [`${row.protocol}/${row.port}`, row])),
    ]),
  );
  const ownerOf = (namespace: string): Peer | undefined => directory.peers.find(({ id }) => id === namespace);
  const holderOf = ({ inode }: SocketRow): Peer | undefined =>
    directory.peers.find(({ id }) => inodes[id]?.includes(inode));
  const realPeerAt = (address: string): Peer | undefined => {
    const place = directory.at(address);
    return place?.endpoint.address === address ? place.peer : undefined;
  };

  const serverOf = (namespace: string, protocol: string, port: number): Callee | undefined => {
    const listener = listeners.get(namespace)?.get(`${protocol}/${port}`);
    if (!listener) return undefined;
    const peer = holderOf(listener) ?? ownerOf(namespace);
    if (peer) return { peer, port };
    // On the host, Docker listens for the ports that it publishes.
    return directory.peers.flatMap((publisher) =>
      publisher.published
        .filter((entry) => entry.protocol === protocol && entry.hostPort === port)
        .map((entry) => ({ peer: publisher, port: entry.port })),
    )[0];
  };

  /** A closed connection is no one's, so it is put down to the others in the namespace, unless it may have been ours. */
  const neighbourOf = (namespace: string, callee: Callee, port: number): string | undefined => {
    if (namespace === HOST_NETWORK && calledPorts.includes(port)) return undefined;
    const others = directory.peers.filter(
      (peer) => peer.namespace === namespace && peer !== callee.peer && peer.pid !== null,
    );
    return others.length > 1 ? UNKNOWN_CALLER : others[0]?.service;
  };

  const endsOf = (namespace: string, row: SocketRow): [from: string | undefined, callee: Callee | undefined] => {
    const { protocol, address, port, remoteAddress, remotePort, inode } = row;
    const isWithin = isLoopback(remoteAddress) || remoteAddress === address;
    if (listeners.get(namespace)?.has(`${protocol}/${port}`)) {
      const callee = serverOf(namespace, protocol, port);
      const closedFrom = callee && inode === 0 ? neighbourOf(namespace, callee, port) : undefined;
      return [isWithin ? closedFrom : realPeerAt(remoteAddress)?.service, callee];
    }
    if (isWithin) {
      const callee = serverOf(namespace, protocol, remotePort);
      return [callee && inode === 0 ? neighbourOf(namespace, callee, remotePort) : holderOf(row)?.service, callee];
    }
    const beyond = directory.holds(remoteAddress) ? realPeerAt(remoteAddress)?.namespace : HOST_NETWORK;
    return [
      (holderOf(row) ?? ownerOf(namespace))?.service,
      beyond === undefined ? undefined : serverOf(beyond, protocol, remotePort),
    ];
  };

  const links = new Set<string>();
  for (const [namespace, rows] of tables) {
    for (const row of rows.filter(({ remotePort }) => remotePort > 0)) {
      const [from, callee] = endsOf(namespace, row);
      if (from && callee && from !== callee.peer.service)
        links.add(linkName({ from, to: callee.peer.service, port: callee.port, protocol: row.protocol }));
    }
  }
  return [...links].toSorted();
}
