import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { isIpv6 } from "../core/subnet.ts";

export type TableFamily = 4 | 6;

const run = promisify(execFile);
const PROGRAM = { 4: "iptables", 6: "ip6tables" };

export function familyOf(address: string): TableFamily {
  return isIpv6(address) ? 6 : 4;
}

/** Acts on the hub's own network namespace, and never on the machine's. */
export async function iptables(family: TableFamily, ...args: string[]): Promise<string> {
  return (await run("xtables", [PROGRAM[family], ...args])).stdout;
}

/** Changes each table in one step. A line `:NAME - [0:0]` makes that chain, or empties it. */
export async function changeTables(family: TableFamily, tables: Record<string, string[]>): Promise<void> {
  const running = run("xtables", [`${PROGRAM[family]}-restore`, "--noflush"]);
  const lines = Object.entries(tables).flatMap(([table, rules]) => [`*${table}`, ...rules, "COMMIT"]);
  // If it ends before it has read them, its exit code says so.
  running.child.stdin?.on("error", () => undefined).end(`${lines.join("\n")}\n`);
  await running;
}
