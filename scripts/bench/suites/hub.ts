// The work of the proxy suite between two containers: straight to the server's address, and by name through the hub.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BareStack, startBareStack } from "../../../test/docker/bare-stack.ts";
import { figure, interleaved, printHeader, printRow } from "../rounds.ts";
import { inScratch } from "../stacks.ts";
import { buildLoad, LATENCY_MS, LATENESS_TITLE, RATES } from "../works.ts";

const PORT = "7000";

export function run(): Promise<boolean> {
  return inScratch(async (folder) => {
    copyFileSync(buildLoad(), join(folder, "load.mjs"));
    const service = {
      image: "node:26-slim",
      volumes: ["./load.mjs:/load.mjs:ro"],
      command: ["node", "/load.mjs", "serve", "0.0.0.0", PORT],
      // Off loopback, closed connections would use up every port within seconds.
      sysctls: { "net.ipv4.tcp_tw_reuse": 1 },
    };
    writeFileSync(join(folder, "compose.yaml"), JSON.stringify({ services: { client: service, server: service } }));
    const bare = await startBareStack(folder);
    await measure(bare).finally(bare.remove);
    return true;
  });
}

async function measure({ stack, hub }: BareStack): Promise<void> {
  const inside = async (service: string, ...args: string[]): Promise<string> => {
    const result = await stack.exec(service, ["node", ...args], {}, AbortSignal.timeout(60_000));
    if (result?.exitCode !== 0) throw new Error(`node ${args.join(" ")} failed: ${result?.stderr.bytes().toString()}`);
    return result.stdout.bytes().toString().trim();
  };
  // A service's own name gives its real address, and any other caller gets the shadow.
  const addressFor = (service: string): Promise<string> =>
    inside(service, "-e", "dns.lookup('server', (_, address) => console.log(address))");
  const [real, shadow] = [await addressFor("server"), await addressFor("client")];
  const load = async (work: string, host: string): Promise<number> =>
    Number(await inside("client", "/load.mjs", work, host, PORT));

  await hub.call("seal");
  printHeader("Work", "Direct", "Through the hub", "Hub / direct");
  for (const { work, title } of RATES) {
    const [direct = NaN, through = NaN] = await interleaved([real, shadow], (host) => load(work, host));
    printRow(title, figure(direct), figure(through), figure(through / direct));
  }
  const id = await hub.call("inject", `client -> server:${PORT}`, { type: "latency", ms: LATENCY_MS });
  const [p99 = NaN] = await interleaved([shadow], (host) => load("round-trip", host));
  await hub.call("lift", id);
  printRow(LATENESS_TITLE, "", figure(p99 - LATENCY_MS), "");
}
