import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each is a work of load.ts, and the least ratio to Toxiproxy that we accept. */
export const RATES = [
  { work: "bulk", title: "Bulk transfer, Gbit/s", leastRatio: 2 },
  { work: "connections", title: "New connections a second", leastRatio: 1.5 },
  { work: "requests-50", title: "Small requests a second, 50 connections", leastRatio: 1.5 },
  { work: "requests-1", title: "Small requests a second, 1 connection", leastRatio: 1.25 },
];

export const LATENCY_MS = 50;
export const LATENESS_TITLE = `p99 beyond ${LATENCY_MS} ms of latency, 200 busy connections, ms`;

/** load.ts as plain JavaScript, so that no loader runs beside what is measured. It lasts as long as this process. */
export function buildLoad(): string {
  const folder = mkdtempSync(join(tmpdir(), "chaos-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const source = readFileSync(new URL("load.ts", import.meta.url), "utf8");
  const file = join(folder, "load.mjs");
  writeFileSync(file, stripTypeScriptTypes(source));
  return file;
}
