// The bundled proxy command beside a direct connection and Toxiproxy, on loopback.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { figure, interleaved, printHeader, printRow } from "../rounds.ts";
import { type ApiServer, HOST, NO_TOXIPROXY, startOurs, startToxiproxy, TOXIPROXY_BIN } from "../servers.ts";
import { buildLoad, LATENCY_MS, LATENESS_TITLE, RATES } from "../works.ts";

const MOST_LATENESS_MS = 2;
const MOST_MEGABYTES = 200;
const MEMORY_WORKS = [
  { work: "hold-open", title: "Peak memory, 5,000 open connections, MB", toxic: undefined },
  // A rate of zero is the only stall that both proxies can be told of in the same words. Ours makes it a blackhole.
  {
    work: "flood",
    title: "Peak memory, a blackhole under an endless sender, MB",
    toxic: { type: "bandwidth", stream: "upstream" },
  },
];

export async function run(): Promise<boolean> {
  const loadFile = buildLoad();
  const load = async (work: string, port: number): Promise<number> =>
    Number(
      (await promisify(execFile)(process.execPath, [loadFile, work, HOST, String(port)], { timeout: 60_000 })).stdout,
    );
  const upstream = spawn(process.execPath, [loadFile, "serve", HOST, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.once("exit", () => upstream.kill());
  const directPort = Number(await once(upstream.stdout, "data"));

  const through = async (server: ApiServer, work: string, toxic?: object): Promise<number> => {
    const proxy = { name: "bench", listen: `${HOST}:0`, upstream: `${HOST}:${directPort}` };
    const { listen } = (await server.call("POST", "/proxies", proxy)) as { listen: string };
    if (toxic) await server.call("POST", "/proxies/bench/toxics", toxic);
    const result = await load(work, Number(listen.split(":")[1]));
    await server.call("DELETE", "/proxies/bench");
    return result;
  };

  const bin = TOXIPROXY_BIN;
  const starters = bin ? [startOurs, () => startToxiproxy(bin)] : [startOurs];
  const servers = await Promise.all(starters.map((start) => start()));
  const verdicts: (boolean | undefined)[] = [];
  const report = (
    title: string,
    [ours = NaN, theirs, direct]: number[],
    target: string,
    held: boolean | undefined,
  ): void => {
    const shown = (value: number | undefined): string => (value === undefined ? "" : figure(value));
    verdicts.push(held);
    printRow(
      title,
      shown(direct),
      shown(theirs),
      shown(ours),
      shown(theirs && ours / theirs),
      target,
      held === undefined ? "not compared" : held ? "holds" : "MISSED",
    );
  };
  printHeader("Work", "Direct", "Toxiproxy", "Ours", "Ours / Toxiproxy", "Target", "Verdict");

  for (const { work, title, leastRatio } of RATES) {
    const [direct, ours = NaN, theirs] = await interleaved([undefined, ...servers], (server) =>
      server ? through(server, work) : load(work, directPort),
    );
    report(
      title,
      [ours, theirs!, direct!],
      `${leastRatio}x or more`,
      theirs === undefined ? undefined : ours / theirs >= leastRatio,
    );
  }

  const latency = { type: "latency", attributes: { latency: LATENCY_MS } };
  const lateness = await interleaved(
    servers,
    async (server) => (await through(server, "round-trip", latency)) - LATENCY_MS,
  );
  report(
    LATENESS_TITLE,
    lateness,
    `${MOST_LATENESS_MS} or less, and no worse`,
    lateness[0]! <= Math.min(MOST_LATENESS_MS, ...lateness),
  );
  await Promise.all(servers.map((server) => server.stop()));

  for (const { work, title, toxic } of MEMORY_WORKS) {
    const peak = async (start: () => Promise<ApiServer>): Promise<number> => {
      const server = await start();
      await through(server, work, toxic);
      const megabytes = server.peakMegabytes();
      await server.stop();
      return megabytes;
    };
    const peaks = await interleaved(starters, peak, 1);
    report(title, peaks, `under ${MOST_MEGABYTES}`, peaks[0]! < MOST_MEGABYTES);
  }

  upstream.kill();
  if (!bin) console.log(`\n${NO_TOXIPROXY}`);
  return !verdicts.includes(false);
}
