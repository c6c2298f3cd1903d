import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parseSockets, type SocketRow } from "../core/socket-table.ts";
import type { Transport } from "./dns-server.ts";

const TABLES = ["tcp", "tcp6", "udp", "udp6"];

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
export function readSockets(pid: number): Promise<SocketRow[]> {
  const counts = socketCounts(pid);
  return readTables(
    pid,
    TABLES.filter((table) => new RegExp(`${table}: inuse [1-9]`, "i").test(counts)),
  );
}

/** Also reads the tables in which nothing is open, for the connections that have closed. */
export function readAllSockets(pid: number): Promise<SocketRow[]> {
  return readTables(pid, TABLES);
}

async function readTables(pid: number, tables: string[]): Promise<SocketRow[]> {
  const read = async (table: string): Promise<SocketRow[]> =>
    parseSockets(table.slice(0, 3) as Transport, await readFile(`/proc/${pid}/net/${table}`, "latin1").catch(() => ""));
  return (await Promise.all(tables.map(read))).flat();
}
