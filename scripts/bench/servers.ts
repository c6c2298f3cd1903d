import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const HOST = "127.0.0.1";
const CLI = process.env.CHAOS_ACTION_BIN ?? fileURLToPath(new URL("../../dist/cli/index.js", import.meta.url));
export const TOXIPROXY_BIN = process.env.TOXIPROXY_BIN;
export const NO_TOXIPROXY = "Set TOXIPROXY_BIN to the path of toxiproxy-server 2.12 to compare with it.";

/** A running proxy that speaks Toxiproxy's API. */
export interface ApiServer {
  url: string;
  call(method: string, path: string, body?: unknown): Promise<unknown>;
  /** The most resident memory that it has ever had. Linux only. */
  peakMegabytes(): number;
  stop(): Promise<void>;
}

export function startOurs(): Promise<ApiServer> {
  return start(process.execPath, (port) => [CLI, "proxy", "--api", `${HOST}:${port}`]);
}

export function startToxiproxy(bin: string): Promise<ApiServer> {
  return start(bin, (port) => ["-host", HOST, "-port", String(port)]);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function start(command: string, args: (port: number) => string[]): Promise<ApiServer> {
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  // By default Toxiproxy logs every connection, which would count against it.
  const child = spawn(command, args(port), {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, LOG_LEVEL: "fatal" },
  });
  await once(child, "spawn");
  const kill = (): boolean => child.kill();
  process.once("exit", kill);
  const exited = once(child, "exit").then(() => process.off("exit", kill));
  while (!(await fetch(`${url}/version`).catch(() => undefined))) {
    if (child.exitCode !== null)
      throw new Error(`${command} ended with code ${child.exitCode} before it served its API`);
    await sleep(20);
  }
  return {
    url,
    async call(method, path, body) {
      const response = await fetch(url + path, { method, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.status === 204 ? undefined : response.json();
    },
    peakMegabytes: () =>
      (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) * 1024) / 1e6,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
