import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import { folderWith } from "../config/files.ts";
import { machineEnv, ROOT } from "./stack.ts";

/** Runs the script of a workflow's step as the runner would. `written` is what it left for later steps. */
export async function runStep(file: string, name: string, env: Record<string, string>, cwd?: string) {
  const { jobs } = parse(readFileSync(path.join(ROOT, ".github/workflows", file), "utf8"));
  const steps = Object.values<{ steps: { name?: string; run: string }[] }>(jobs).flatMap((job) => job.steps);
  const written = path.join(folderWith({ written: "" }), "written");
  const child = spawn("bash", ["-eo", "pipefail", "-c", steps.find((step) => step.name === name)!.run], {
    cwd,
    env: { ...machineEnv(), GITHUB_ENV: written, GITHUB_OUTPUT: written, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[status], log] = await Promise.all([once(child, "close"), text(child.stdout)]);
  return { status, log, written: readFileSync(written, "utf8") };
}
