import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Result } from "../../src/model/result.js";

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

/** One `run` of the bundled command. `peakMb` is the most memory that its own process held. */
export function runChaos(
  config: string,
  flags: string[],
  env: Record<string, string> = {},
): Promise<Result & { peakMb: number }> {
  return inScratch(async (scratch) => {
    const out = process.env.BENCH_KEEP
      ? mkdtempSync(join(process.env.BENCH_KEEP, `${config.split("/").at(-2)}-`))
      : scratch;
    const reportPeak =
      "data:text/javascript,process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`))";
    const child = spawn(process.execPath, ["--import", reportPeak, CLI, "run", "-c", config, "--out", out, ...flags], {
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
    };
  });
}
