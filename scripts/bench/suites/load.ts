// The built-in load and k6 at one fixed rate, at the same time, each against a trivial server of its own.
// BENCH_SECONDS sets for how long.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { max, min, quantile } from "simple-statistics";
import { loadSchema } from "../../../src/config/scenario/load-setting.ts";
import { completeWorkload } from "../../../src/config/requests.ts";
import { configSchema } from "../../../src/config/schema.ts";
import { Link } from "../../../src/relay/link.ts";
import { listenTcp } from "../../../src/relay/tcp.ts";
import { Client } from "../../../src/workload/client.ts";
import { RunningLoad } from "../../../src/workload/load/running.ts";
import { loopbackAccess, pidOf } from "../../../test/load/host.ts";
import { figure, printHeader, printRow } from "../rounds.ts";
import { HOST } from "../servers.ts";
import { inScratch } from "../stacks.ts";

const RATE = 2000;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 300);
const WINDOWS = 10;
const WARM_UP_MS = 3000;
const PROBE_EVERY_MS = 100;
const MOST_MISS = 0.02;
const MOST_HEAP_GROWTH_MB = 2;
const MOST_RESIDENT_GROWTH = 1.1;
const TICKS_A_SECOND = Number(execFileSync("getconf", ["CLK_TCK"], { encoding: "utf8" }));

/** It says its port, and then, for each line that it is sent, how many requests for `/` it has had and when. */
const SERVER = `let count = 0;
  const server = http.createServer((request, response) => (count += request.url === "/", response.end("ok")));
  server.listen({ port: 0, host: "${HOST}", backlog: 4096 }, () => console.log(server.address().port));
  process.stdin.on("data", () => console.log(count, performance.now())).on("end", process.exit);`;

const K6_SCRIPT = `import http from "k6/http";
  export const options = {
    scenarios: { fixed: { executor: "constant-arrival-rate", rate: ${RATE}, duration: "24h", preAllocatedVUs: 200 } },
  };
  export default () => void http.get(__ENV.CHAOS_BASE_URL);`;

type Reading = { requests: number; atMs: number; residentMb: number; cpuS: number };

const { requests } = completeWorkload(configSchema.parse({ requests: [{}, { path: "/probe" }] }), true);

export function run(): Promise<boolean> {
  return inScratch(async (folder) => {
    writeFileSync(join(folder, "load.js"), K6_SCRIPT);
    const k6 = await startSide(folder, { tool: "k6", script: "load.js" });
    const ours = await startSide(folder, { rate: RATE });
    const sides = [ours, k6];
    await sleep(WARM_UP_MS);

    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc") as () => void;
    const liveHeapMb = (): number => (collect(), process.memoryUsage().heapUsed / 1e6);
    const [probesMs, heapsMb]: [number[], number[]] = [[], []];
    for (const { load } of sides) load.mark("during");
    for (let window = 0, startMs = performance.now(); window <= WINDOWS; window += 1) {
      while (performance.now() < startMs + (window * SECONDS * 1000) / WINDOWS) {
        const { result, mismatch } = await ours.client.send(requests[1]!, {});
        if (mismatch) throw new Error(mismatch.message);
        probesMs.push(result.elapsed_seconds! * 1000);
        await sleep(PROBE_EVERY_MS);
      }
      await Promise.all(sides.map(({ read }) => read()));
      if (window === 1 || window === WINDOWS) heapsMb.push(liveHeapMb());
    }
    const [a, b] = [await ours.finish(), await k6.finish()];

    printHeader("Measure", "Built in", "k6");
    const row = (title: string, cell: (side: typeof a) => string): void => printRow(title, cell(a), cell(b));
    row("Requests a second, as the server counted them", ({ rate }) => rate.toFixed(1));
    row(
      "The slowest and fastest tenth of the run",
      ({ rates }) => `${min(rates).toFixed(1)}, ${max(rates).toFixed(1)}`,
    );
    row("Requests reported; counted by the server", ({ report, served }) => `${report.whole.requests}; ${served}`);
    row("Errors, dropped", ({ during }) => `${during.errors}, ${during.dropped}`);
    row("p50, p99, ms", ({ during }) => `${during.p50_ms}, ${during.p99_ms}`);
    row("Share of one core", ({ cores }) => figure(cores));
    row("Resident MB after each tenth", ({ residentsMb }) => residentsMb.map(figure).join(", "));
    row("Seconds to stop and report", ({ stopS }) => figure(stopS));
    printRow("Live heap after the first tenth and the last, MB", heapsMb.map(figure).join(", "), "");
    printRow("A probe in the same process: p50, p99, ms", quantile(probesMs, [0.5, 0.99]).map(figure).join(", "), "");
    for (const { report } of [a, b]) if (report.problem) console.log(report.problem);

    return (
      a.rates.every((rate) => Math.abs(rate / RATE - 1) <= MOST_MISS) &&
      a.report.whole.requests === a.served &&
      heapsMb[1]! - heapsMb[0]! <= MOST_HEAP_GROWTH_MB &&
      a.residentsMb.at(-1)! <= a.residentsMb[0]! * MOST_RESIDENT_GROWTH
    );
  });
}

/** Ours goes through a relay in this process, as it does on its way to a stack. k6 goes direct, to keep its cost apart. */
async function startSide(folder: string, written: object) {
  const setting = loadSchema.parse(written);
  const server = spawn(process.execPath, ["--eval", SERVER], { stdio: ["pipe", "pipe", "inherit"] });
  const nextLine = async (): Promise<number[]> =>
    String(await once(server.stdout, "data"))
      .split(" ")
      .map(Number);
  const count = (): Promise<number[]> => (server.stdin.write("\n"), nextLine());
  const [port = 0] = await nextLine();
  const link = new Link("edge -> web:80", 0);
  const isOurs = setting.tool === "built-in";
  const edge = isOurs ? await listenTcp({ host: HOST, port: 0, route: () => ({ link, host: HOST, port }) }) : undefined;

  const tag = crypto.randomUUID();
  const access = loopbackAccess(edge?.port ?? port, folder, tag, new AbortController().signal);
  const client = new Client(access);
  const load = await RunningLoad.start(setting, access, { client, requests: [requests[0]!], values: {} }, () => true);
  while ((await count())[0] === 0) await sleep(50);
  const pid = isOurs ? process.pid : pidOf("k6", tag);
  const readings: Reading[] = [];

  return {
    load,
    client,
    read: async () => {
      const [served = 0, atMs = 0] = await count();
      const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
      const residentKb = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]);
      const cpuS = (user! + system!) / TICKS_A_SECOND;
      readings.push({ requests: served, atMs, residentMb: (residentKb * 1024) / 1e6, cpuS });
    },
    finish: async () => {
      const fromMs = performance.now();
      const report = await load.stop();
      const stopS = (performance.now() - fromMs) / 1000;
      const [served] = await count();
      server.stdin.end();
      edge?.destroy();
      const perSecond = (key: "requests" | "cpuS", from: Reading, to: Reading): number =>
        ((to[key] - from[key]) * 1000) / (to.atMs - from.atMs);
      return {
        report,
        during: report.phases.at(-1)!,
        served,
        stopS,
        rate: perSecond("requests", readings[0]!, readings.at(-1)!),
        rates: readings.slice(1).map((to, index) => perSecond("requests", readings[index]!, to)),
        cores: perSecond("cpuS", readings[0]!, readings.at(-1)!),
        residentsMb: readings.slice(1).map(({ residentMb }) => residentMb),
      };
    },
  };
}
