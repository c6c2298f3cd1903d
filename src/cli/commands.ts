// Each command imports its own work when it is called, since loading takes most of a short command's time.
import { basename, relative } from "node:path";
import type { Result } from "../core/result.ts";
import type { Shard } from "../core/shard.ts";
import { plainText } from "../report/plain.ts";
import { replayText } from "../report/replay.ts";
import { resultText } from "../report/text.ts";
import { newRunId, type Invocation, type VerdictOptions } from "../commands/options.ts";
import { stopSignal } from "../commands/stop.ts";

export type SourceFlags = { config?: string; file?: string[] };
export type ReportFlags = VerdictOptions & { json?: boolean };
export type RunFlags = SourceFlags &
  ReportFlags & { seed?: number; maxTime?: number; shard?: Shard; scenario?: string[] };
export type InitFlags = { file?: string[]; profile?: string[] };
export type ReplayFlags = SourceFlags & { attempts?: number; json?: boolean };

export async function runCommand({ file, maxTime, json, ...options }: RunFlags): Promise<number> {
  const { runChaos } = await import("../commands/run.ts");
  const result = await inTerminal((invocation) =>
    runChaos({ ...options, composeFiles: file, maxTimeS: maxTime }, invocation),
  );
  return printResult(result, json);
}

export async function reportCommand(dirs: string[], { json, ...options }: ReportFlags): Promise<number> {
  const { reportResults } = await import("../commands/report.ts");
  return printResult(
    await reportResults({ ...options, dirs }, { cwd: process.cwd(), command: commandAsCalled() }),
    json,
  );
}

export async function replayCommand(trace: string, { config, file, attempts, json }: ReplayFlags): Promise<number> {
  const { replayTrace } = await import("../commands/replay.ts");
  const result = await inTerminal((invocation) =>
    replayTrace(trace, { config, composeFiles: file, attempts }, invocation),
  );
  print(json ? asJson(result) : replayText(result));
  return result.exit_code;
}

export async function validateCommand({ config, file }: SourceFlags): Promise<void> {
  const { validate } = await import("../commands/validate.ts");
  print(
    plainText((await validate({ config, composeFiles: file }, { cwd: process.cwd(), env: process.env })).join("\n")),
  );
}

export async function initCommand({ file, profile }: InitFlags): Promise<void> {
  const { init } = await import("../commands/init/init.ts");
  const lines = await init({ composeFiles: file, profiles: profile }, { cwd: process.cwd(), env: process.env });
  print(plainText(lines.join("\n")));
}

export async function cleanCommand(runId: string | undefined): Promise<void> {
  const { clean } = await import("../commands/clean.ts");
  print(plainText((await clean(process.env, runId)).join("\n")) || "Nothing was left behind.");
}

async function inTerminal<T>(work: (invocation: Invocation) => Promise<T>): Promise<T> {
  const { Progress } = await import("./progress.ts");
  const { signal, release } = stopSignal();
  const progress = new Progress(process.stderr);
  signal.addEventListener("abort", () => progress.show({ type: "note", text: "Stopping, and removing what we made." }));
  // If the work were ever left waiting for nothing, Node would exit with 0, which is a pass.
  process.exitCode = 3;
  try {
    return await work({
      cwd: process.cwd(),
      env: process.env,
      runId: newRunId(),
      signal,
      emit: (event) => progress.show(event),
      command: commandAsCalled(),
    });
  } finally {
    progress.end();
    release();
  }
}

/** So that a printed command works when it is pasted. */
function commandAsCalled(): string[] {
  const script = process.argv[1] ?? "";
  if (basename(script) === "chaos-action")
    return script.includes("node_modules") ? ["npx", "chaos-action"] : ["chaos-action"];
  const near = relative(process.cwd(), script);
  return ["node", near.startsWith("../../") ? script : near];
}

function printResult(result: Result, json: boolean | undefined): number {
  print(
    json ? asJson(result) : `\n${resultText(result, { color: process.stdout.isTTY && process.stdout.hasColors() })}`,
  );
  return result.exit_code;
}

/** A runner obeys `##[` anywhere in a line. The escape means the same to a JSON reader. */
function asJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
}

function print(text: string): void {
  process.stdout.write(`${text.trimEnd()}\n`);
}
