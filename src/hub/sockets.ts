import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Protocol } from "./dns-server.js";

export const ANY_ADDRESS = "0.0.0.0";

/** A socket in some container's network namespace. */
export type SocketRow = {
  protocol: Protocol;
  isListening: boolean;
  address: string;
  port: number;
  remoteAddress: string;
  remotePort: number;
  unsentBytes: number;
};

const [TCP_LISTEN, UDP_UNCONNECTED] = ["0A", "07"];
/** The kernel picks from here up. Only this tells a UDP client from a server. */
export const FIRST_EPHEMERAL_PORT = 32_768;

/** Reading the sockets walks a table of the whole machine. This costs microseconds, and changes when one opens or closes. */
export function socketCounts(pid: number): string {
  const read = (file: string): string[] => {
    try {
      return readFileSync(`/proc/${pid}/net/${file}`, "latin1").match(/^(TCP|UDP)6?: inuse \d+/gm) ?? [];
    } catch {
      // The process has gone, or the kernel has no IPv6.
      return [];
    }
  };
  return [...read("sockstat"), ...read("sockstat6")].join();
}

/** Changes whenever this network namespace has turned a caller away from a closed port, and on any other reset that it sends. */
export function refusalCounts(): string {
  const rows = readFileSync("/proc/net/snmp", "latin1")
    .split("\n")
    .map((line) => line.split(" "));
  const counter = (table: string, name: string): string | undefined => {
    const [names, values] = rows.filter(([first]) => first === table);
    return values?.[names?.indexOf(name) ?? 0];
  };
  return `${counter("Tcp:", "OutRsts")} ${counter("Udp:", "NoPorts")}`;
}

/** Never found by connecting: MySQL, for one, blocks a host that connects and says nothing. */
export async function readSockets(pid: number): Promise<SocketRow[]> {
  const inUse = [
    ...socketCounts(pid)
      .toLowerCase()
      .matchAll(/((tcp|udp)6?): inuse [1-9]/g),
  ];
  const tables = inUse.map(async ([, table, protocol]) =>
    parseSockets(protocol as Protocol, await readFile(`/proc/${pid}/net/${table}`, "latin1").catch(() => "")),
  );
  return (await Promise.all(tables)).flat();
}

export function parseSockets(protocol: Protocol, table: string): SocketRow[] {
  return [...table.matchAll(/^ *\d+: (\w+):(\w{4}) (\w+):(\w{4}) (\w\w) (\w+)/gm)].map(
    ([, address, portHex, remoteAddress, remotePort, state, unsent]) => {
      const port = parseInt(portHex!, 16);
      const isListening =
        protocol === "tcp" ? state === TCP_LISTEN : state === UDP_UNCONNECTED && port < FIRST_EPHEMERAL_PORT;
      return {
        protocol,
        isListening,
        address: ipv4(address!),
        port,
        remoteAddress: ipv4(remoteAddress!),
        remotePort: parseInt(remotePort!, 16),
        unsentBytes: parseInt(unsent!, 16),
      };
    },
  );
}

/** The kernel prints little-endian words. `::` and mapped addresses take IPv4 callers; any other IPv6 address gives "". */
function ipv4(hex: string): string {
  if (hex.length > 8 && !/^0{32}$|^0{16}FFFF0000/.test(hex)) return "";
  return Buffer.from(hex.slice(-8), "hex").toReversed().join(".");
}
