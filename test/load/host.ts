import { readdirSync, readFileSync } from "node:fs";
import type { Access } from "../../src/workload/client.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { systemClock } from "../../src/workload/system-clock.ts";

/** Leads to a port on loopback as if it were a stack's. What is started through it carries the tag. */
export function loopbackAccess(port: number, cwd: string, tag: string, signal: AbortSignal): Access {
  const url = `http://127.0.0.1:${port}`;
  return {
    baseUrl: () => url,
    network: { ports: [{ service: "web", port: 80, hostPort: port, localPort: port }], allowHosts: [], tls: {} },
    host: { cwd, env: () => ({ ...process.env, CHAOS_BASE_URL: url, LOAD_TAG: tag }) },
    exec: () => Promise.resolve(undefined),
    variables: {},
    secrets: new Secrets(),
    signal,
    clock: systemClock,
  };
}

/** The live processes that were started with this `LOAD_TAG`. */
export function processesTagged(tag: string): string[] {
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && about(pid, "environ").includes(`LOAD_TAG=${tag}`));
}

/** The one of them that runs this program, or NaN. */
export function pidOf(program: string, tag: string): number {
  return Number(processesTagged(tag).find((pid) => about(pid, "comm").trim() === program));
}

/** Empty if the process has just ended, or is another user's. */
function about(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
