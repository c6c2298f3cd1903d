import { kernelAddress } from "./subnet.ts";

/** A socket in some network namespace. */
export type SocketRow = {
  protocol: "tcp" | "udp";
  /** For UDP, any socket that takes datagrams from everyone, as a server's does. */
  isListening: boolean;
  address: string;
  port: number;
  remoteAddress: string;
  remotePort: number;
  unsentBytes: number;
  /** Zero once no process holds it. A closed connection stays in the table for a minute. */
  inode: number;
};

/** The kernel picks ports from here up. */
export const FIRST_EPHEMERAL_PORT = 32_768;

const LISTENING = { tcp: "0A", udp: "07" };

/** Reads `/proc/net/tcp` or one of its kin. */
export function parseSockets(protocol: SocketRow["protocol"], table: string): SocketRow[] {
  return [...table.matchAll(/^ *\d+: (\w+):(\w{4}) (\w+):(\w{4}) (\w\w) (\w+)(?:\S+ +){5}(\d+)/gm)].map(
    ([, address, port, remoteAddress, remotePort, state, unsent, inode]) => ({
      protocol,
      isListening: state === LISTENING[protocol],
      address: kernelAddress(address!),
      port: parseInt(port!, 16),
      remoteAddress: kernelAddress(remoteAddress!),
      remotePort: parseInt(remotePort!, 16),
      unsentBytes: parseInt(unsent!, 16),
      inode: Number(inode),
    }),
  );
}
