// How long each bundled command takes apart from its containers, on a usual project and on one ten times the size.
// `run` and `replay` are given a socket that does not exist, so they end at the point where they need an engine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { loadConfig } from "../../../src/config/load.ts";
import { Flow } from "../../../src/core/flow.ts";
import { FAULTS } from "../../../src/faults/index.ts";
import { planTrials } from "../../../src/plan/plan.ts";
import { OutputFolder } from "../../../src/commands/output.ts";
import { Secrets } from "../../../src/workload/secrets.ts";
import { simulated } from "../../../test/results/simulated.ts";
import { scriptedPlan, profileOf, type Size, writeProject, writeResults } from "../projects.ts";
import { figure, interleaved, printHeader, printRow } from "../rounds.ts";
import { CLI, inScratch } from "../stacks.ts";

const SIZES: Size[] = [
  { services: 5, requests: 20, trials: 1000, earlier: 5 },
  { services: 50, requests: 200, trials: 10_000, earlier: 50 },
];
/** Ten times the size may take ten times as long, and half as much again for noise. */
const MOST_GROWTH = 15;

type Project = Size & { dir: string };
/** Gives milliseconds. */
type Job = (project: Project) => Promise<number>;

const JOBS: Record<string, Job> = {
  "Node alone": ({ dir }) => timeNode(["-e", "console.log('up')"], dir, /up/),
  "`--help`": command(["--help"], /Usage/),
  "`validate`": command(["validate"], /Requests: /),
  "`init`": ({ dir }) => {
    for (const name of ["chaos.yaml", ".github"]) rmSync(join(dir, "bare", name), { recursive: true, force: true });
    return timeNode([CLI, "init"], join(dir, "bare"), /chaos\.yaml/);
  },
  "`report --history`": command(["report", "shards", "--history", "past", "--out", "merged"], /score/i),
  "`proxy`, with one phase of 1 ms": command(["proxy", "proxies.json", "--output", "json"], /run-completed/),
  "`replay`, until it needs an engine": command(["replay", "trace.json", "-c", "chaos.yaml"], /none\.sock/),
  "`run`, until it needs an engine": command(["run"], /none\.sock/),
  Planning: async (project) => {
    const { config } = loadConfig(project.dir, {}, undefined);
    const profile = profileOf(project);
    const available = FAULTS.map(({ name }) => name);
    return timeCall(() => planTrials(config, new Flow(config, []), profile, available));
  },
  // This also makes up the trials' outcomes, which a run has at hand.
  "One checkpoint": async ({ dir, trials }) => {
    const [plan, output] = [scriptedPlan(trials), new OutputFolder(join(dir, "checkpoint"), undefined, new Secrets())];
    return timeCall(() => output.writeInterim(simulated(plan)));
  },
};

export function run(): Promise<boolean> {
  return inScratch(async (scratch) => {
    const projects = SIZES.map((size, index): Project => {
      const dir = join(scratch, String(index));
      writeProject(dir, size);
      writeResults(dir, size);
      return { ...size, dir };
    });
    printHeader("Milliseconds", "Usual", "Ten times");
    let isLinear = true;
    for (const [name, job] of Object.entries(JOBS)) {
      const [usualMs = 0, largeMs = 0] = await interleaved(projects, job);
      printRow(name, figure(usualMs), figure(largeMs));
      isLinear &&= largeMs < MOST_GROWTH * usualMs;
    }
    return isLinear;
  });
}

function command(args: string[], says: RegExp): Job {
  return ({ dir }) => timeNode([CLI, ...args], dir, says);
}

/** `says` shows that it got as far as it should. */
async function timeNode(args: string[], cwd: string, says: RegExp): Promise<number> {
  const startedAtMs = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, DOCKER_HOST: `unix://${join(cwd, "none.sock")}` },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk: Buffer) => (log += chunk.toString()));
  await once(child, "close");
  if (!says.test(log)) throw new Error(`${args.join(" ")} did not print ${says}:\n${log.slice(-2000)}`);
  return performance.now() - startedAtMs;
}

function timeCall(work: () => unknown): number {
  const startedAtMs = performance.now();
  work();
  return performance.now() - startedAtMs;
}
