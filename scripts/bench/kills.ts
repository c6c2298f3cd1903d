// Kills runs of a small stack at seeded moments, and looks at what each leaves. The suite and a test share it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { XMLValidator } from "fast-xml-parser";
import { readResult } from "../../src/config/result/file.ts";
import { readTrace } from "../../src/config/trace-file.ts";
import { messageOf } from "../../src/core/errors.ts";
import type { Phase } from "../../src/core/events.ts";
import { PHASE_LINES } from "../../src/report/progress.ts";
import { CLI, copyOf, inScratch } from "./stacks.ts";

export type Stage = Phase | "load";

/** `afterS` counts from the start of `stage`, or of the run. With none, it is left to finish. A bug gives it something to confirm. */
export type Kill = { signal: NodeJS.Signals; stage?: Stage; afterS?: number; hasBug?: boolean };

export type Aftermath = Kill & {
  /** Unset if it had ended by itself. */
  hitIn: Stage | undefined;
  /** Seconds in each stage that it reached. */
  spentS: Partial<Record<Stage, number>>;
  /** Trials in the result that it left, or null for none. */
  trialsKept: number | null;
  problems: string[];
};

export type Range = {
  /** In order, a few at a time. */
  fire(kills: Kill[], atOnce: number): Promise<Aftermath[]>;
};

const execute = promisify(execFile);
const docker = async (...args: string[]): Promise<string> => (await execute("docker", args)).stdout.trim();

/** Gives `work` a user's project to kill runs in. Returns all that is then not as it was, beside what `work` returns. */
export function onRange<T>(work: (range: Range) => Promise<T>): Promise<{ outcome: T; changes: string[] }> {
  return inScratch(async (scratch) => {
    const [project, temporary] = [join(scratch, "project"), join(scratch, "tmp")];
    const volume = basename(scratch).toLowerCase();
    mkdirSync(temporary);
    writeProject(project, volume);
    const inVolume = (line: string): Promise<string> =>
      docker("run", "--rm", "--network", "none", "--volume", `${volume}:/v`, "node:26-slim", "sh", "-c", line);
    const env = { ...process.env, TMPDIR: temporary };
    let count = 0;
    try {
      await inVolume("echo mine > /v/mine");
      const [files, things] = [filesIn(project), await engineThings()];
      const outcome = await work({
        async fire(kills, atOnce) {
          const aftermaths: Aftermath[] = [];
          const queue = [...kills];
          const worker = async (): Promise<void> => {
            while (queue.length > 0)
              aftermaths.push(await killOne(queue.shift()!, project, join(scratch, `out-${++count}`), env));
          };
          await Promise.all(Array.from({ length: atOnce }, worker));
          return aftermaths;
        },
      });
      const changes = [
        ...(await engineThings()).filter((thing) => !things.includes(thing)).map((thing) => `${thing} is left`),
        ...readdirSync(temporary).map((name) => `the temporary file ${name} is left`),
        ...processesWith(`TMPDIR=${temporary}`).map((pid) => `the process ${pid} is left`),
        ...(filesIn(project) === files ? [] : ["the project's files have changed"]),
        ...((await inVolume("ls -A /v; cat /v/mine")) === "mine\nmine" ? [] : ["the user's volume has changed"]),
      ];
      return { outcome, changes };
    } finally {
      await docker("volume", "rm", volume);
    }
  });
}

/** It builds under a tag of the user's, and writes to a bind mount and an external volume. */
function writeProject(folder: string, volume: string): void {
  copyOf("test/stacks/notes", folder);
  mkdirSync(join(folder, "data"));
  const role = (name: string, line: string, volumes: string[]): object => ({
    image: "node:26-slim",
    command: ["sh", "-c", `${line} && exec node /app.mjs ${name}`],
    volumes: ["./app.mjs:/app.mjs:ro", ...volumes],
  });
  const files = {
    "data/mine": "mine",
    Dockerfile: "FROM node:26-slim\nENV BUILT=1\n",
    "compose.yaml": JSON.stringify({
      services: {
        front: {
          ...role("front", "echo ours > /v/mine", ["kept:/v"]),
          image: volume,
          build: ".",
          ports: ["18080:8000"],
        },
        store: { ...role("store", "echo ours > /data/mine", ["./data:/data"]), environment: ["FORGETFUL"] },
      },
      volumes: { kept: { external: true, name: volume } },
    }),
    "chaos.yaml": JSON.stringify({
      base_url: "http://localhost:18080",
      health_path: "/via/store",
      requests: [
        { method: "POST", path: "/notes", body: "{unique}", capture: { id: "json.id" } },
        { path: "/notes/{id}" },
      ],
      checks: [{ run: "true" }],
      explore: ["core"],
      faults: ["kill"],
      recovery_timeout: "3s",
      replay_attempts: 1,
      lanes: 1,
    }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

async function killOne(kill: Kill, cwd: string, out: string, env: NodeJS.ProcessEnv): Promise<Aftermath> {
  const child = spawn(process.execPath, [CLI, "run", "--out", out], {
    cwd,
    env: { ...env, FORGETFUL: kill.hasBug ? "1" : "" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const spentS: Aftermath["spentS"] = {};
  let [stage, sinceMs] = ["load" as Stage, performance.now()];
  let hitIn: Stage | undefined;
  let timer: NodeJS.Timeout | undefined;
  const strike = (): void => {
    hitIn = stage;
    child.kill(kill.signal);
  };
  const enter = (next: Stage): void => {
    spentS[stage] = (performance.now() - sinceMs) / 1000;
    [stage, sinceMs] = [next, performance.now()];
    if (kill.afterS !== undefined && stage === (kill.stage ?? "load")) timer ??= setTimeout(strike, kill.afterS * 1000);
  };
  enter("load");
  createInterface({ input: child.stderr }).on("line", (line) => {
    for (const [phase, said] of Object.entries(PHASE_LINES)) if (line === said) enter(phase as Phase);
  });
  await once(child, "close");
  enter(stage);
  clearTimeout(timer);

  // A run that can be caught must clean up by itself.
  if (kill.signal === "SIGKILL") await execute(process.execPath, [CLI, "clean"], { env });
  const left = (await engineThings()).filter((thing) => new RegExp(`owner[^,]* ${child.pid}\\b`).test(thing));
  const problems = [...left.map((thing) => `${thing} is left`), ...damageIn(out)];
  const result = existsSync(join(out, "result.json")) && problems.length === 0 ? readResult(out, "result.json") : null;
  // Any other error would mean that a neighbour's sweep took something of this run's.
  if (result?.error && result.error.kind !== "cancelled") problems.push(`it ended with: ${result.error.message}`);
  if (kill.hasBug && result?.status === "passed") problems.push("it passed, though the app has a bug");
  return { ...kill, hitIn, spentS, trialsKept: result?.trials.run ?? null, problems };
}

/** Every file must parse, and all that the result names must be there. */
function damageIn(out: string): string[] {
  const names = existsSync(out) ? readdirSync(out, { recursive: true, encoding: "utf8" }) : [];
  const isOutput = (name: string): boolean => !basename(name).startsWith(".") && statSync(join(out, name)).isFile();
  return names.filter(isOutput).flatMap((name) => {
    const text = readFileSync(join(out, name), "utf8");
    try {
      if (name.startsWith("traces")) readTrace(out, name);
      else if (name === "result.json") {
        const { traces, log_files, findings, unconfirmed } = readResult(out, name);
        for (const path of [...traces, ...log_files, ...[...findings, ...unconfirmed].map(({ trace }) => trace)])
          readFileSync(join(out, path));
      } else if (name.endsWith(".xml") ? XMLValidator.validate(text) !== true : !/(\n|<\/html>)$/.test(text))
        throw new Error("it is cut off");
      return [];
    } catch (error) {
      return [`${name} is damaged: ${messageOf(error)}`];
    }
  });
}

/** Labelled or not, with their owners. The hub's image is kept on purpose. */
async function engineThings(): Promise<string[]> {
  const owner = '{{.Label "chaos-action.owner"}}';
  const lists = await Promise.all([
    docker("container", "ls", "--all", "--format", `container {{.Names}} owner ${owner}`),
    docker("network", "ls", "--format", `network {{.Name}} owner ${owner}`),
    docker("volume", "ls", "--format", `volume {{.Name}} owner ${owner}`),
    docker("image", "ls", "--format", "image {{.Repository}}:{{.Tag}} {{.ID}}"),
  ]);
  return lists.flatMap((list) => list.split("\n")).filter((thing) => !thing.startsWith("image chaos-action-hub:"));
}

function filesIn(folder: string): string {
  const described = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => {
    const stats = statSync(join(folder, name));
    return [name, stats.mode, stats.uid, stats.isFile() && readFileSync(join(folder, name), "utf8")];
  });
  return JSON.stringify(described);
}

function processesWith(variable: string): string[] {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(variable);
    } catch {
      return false;
    }
  });
}
