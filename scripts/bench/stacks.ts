import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Result } from "../../src/core/result.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/index.js");

export type ZooEntry = { name: string; shows_as: "finding" | "weakness" };

/** `BENCH_STACKS=a,b` narrows a suite to those. */
export function isChosen(name: string): boolean {
  return process.env.BENCH_STACKS?.split(",").includes(name) ?? true;
}

export function zoo(): ZooEntry[] {
  const all = JSON.parse(readFileSync(join(ROOT, "test/zoo/zoo.json"), "utf8")) as ZooEntry[];
  return all.filter(({ name }) => isChosen(name));
}

export async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "chaos-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function copyOf(source: string, folder: string): string {
  cpSync(join(ROOT, source), folder, { recursive: true });
  return folder;
}

/** In order, `BENCH_AT_ONCE` at a time. More than one saves hours, and leaves each run less of the machine. */
export async function eachOf<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = [...items];
  const worker = async (): Promise<void> => {
    while (queue.length > 0) await work(queue.shift()!);
  };
  await Promise.all(Array.from({ length: Number(process.env.BENCH_AT_ONCE ?? 1) }, worker));
}

/** `peakMb` is the most memory that the command's own process held, and `out` is its output folder. */
export type Run = Result & { peakMb: number; out: string };

const outputs = mkdtempSync(join(tmpdir(), "chaos-bench-"));
process.on("exit", () => rmSync(outputs, { recursive: true, force: true }));

/** One `run` of the bundled command. */
export function runChaos(config: string, flags: string[], env: Record<string, string> = {}): Promise<Run> {
  const out = mkdtempSync(join(process.env.BENCH_KEEP ?? outputs, `${config.split("/").at(-2)}-`));
  return resultOf(["run", "-c", config, ...flags], out, env);
}

/** A bundled command that writes an output folder. */
export async function resultOf(args: string[], out: string, env: Record<string, string> = {}): Promise<Run> {
  const reportPeak =
    "data:text/javascript,process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`))";
  const child = spawn(process.execPath, ["--import", reportPeak, CLI, ...args, "--out", out], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
  const [code] = (await once(child, "close")) as [number];
  if (code === 2) throw new Error(log);
  return {
    ...(JSON.parse(readFileSync(join(out, "result.json"), "utf8")) as Result),
    peakMb: Number(/^peak (\d+)$/m.exec(log)?.[1]) / 1024,
    out,
  };
}

// Suites that are named together read the same runs.

const runs = new Map<string, Promise<Run>>();

function shared(key: string, start: () => Promise<Run>): Promise<Run> {
  if (!runs.has(key)) runs.set(key, start());
  return runs.get(key)!;
}

export const SEARCH_S = 45;

export function bugRun(name: string): Promise<Run> {
  return shared(name, () => runChaos(`test/zoo/${name}/chaos.yaml`, ["--max-time", String(SEARCH_S)]));
}

export function twinRun(name: string, seed: string): Promise<Run> {
  return shared(`${name} ${seed}`, () =>
    runChaos(`test/zoo/${name}/chaos.yaml`, ["--max-time", String(SEARCH_S), "--seed", seed], { FIXED: "1" }),
  );
}

export function exampleRun(name: string, number: number): Promise<Run> {
  return shared(`${name} ${number}`, () => runChaos(`examples/${name}/chaos.yaml`, []));
}
