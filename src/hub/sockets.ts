import { readFile } from "node:fs/promises";
import type { Protocol } from "./dns-server.js";

export const ANY_ADDRESS = "0.0.0.0";

/** A socket in some container's network namespace. */
export type SocketRow = { protocol: Protocol; isListening: boolean; address: string; port: number; remoteAddress: string; remotePort: number; unsentBytes: number };

const [TCP_LISTEN, UDP_UNCONNECTED] = ["0A", "07"];
/** A UDP client looks just like a server, but for its port. */
const FIRST_EPHEMERAL_PORT = 32_768;

/** A process that has gone has no sockets. */
function readNet(pid: number, file: string): Promise<string> {
  return readFile(`/proc/${pid}/net/${file}`, "latin1").catch(() => "");
}

/** Reading the sockets walks a table of the whole machine. This costs microseconds, and changes when one opens or closes. */
export async function socketCounts(pid: number): Promise<string> {
  const text = (await Promise.all([readNet(pid, "sockstat"), readNet(pid, "sockstat6")])).join("");
  return (text.match(/^(TCP|UDP)6?: inuse \d+/gm) ?? []).join();
}

/** Never found by connecting: MySQL, for one, blocks a host that connects and says nothing. */
export async function readSockets(pid: number): Promise<SocketRow[]> {
  const tables = (["tcp", "udp"] as const).flatMap((protocol) => ["", "6"].map(async (six) => parseSockets(protocol, await readNet(pid, protocol + six))));
  return (await Promise.all(tables)).flat();
}

export function parseSockets(protocol: Protocol, table: string): SocketRow[] {
  return [...table.matchAll(/^ *\d+: (\w+):(\w{4}) (\w+):(\w{4}) (\w\w) (\w+)/gm)].map(([, address, portHex, remoteAddress, remotePort, state, unsent]) => {
    const port = parseInt(portHex!, 16);
    const isListening = protocol === "tcp" ? state === TCP_LISTEN : state === UDP_UNCONNECTED && port < FIRST_EPHEMERAL_PORT;
    return { protocol, isListening, address: ipv4(address!), port, remoteAddress: ipv4(remoteAddress!), remotePort: parseInt(remotePort!, 16), unsentBytes: parseInt(unsent!, 16) };
  });
}

/** The kernel prints little-endian words. `::` and mapped addresses take IPv4 callers; any other IPv6 address gives "". */
function ipv4(hex: string): string {
  if (hex.length > 8 && !/^0{32}$|^0{16}FFFF0000/.test(hex)) return "";
  return Buffer.from(hex.slice(-8), "hex").toReversed().join(".");
}
