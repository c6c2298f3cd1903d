import { spawn } from "node:child_process";
import { Collector, type Output } from "./output.ts";
import { addExitHook } from "./exit-hook.ts";

/** How long the output of a program that has exited may stay open in the hands of a child that it left. */
const STRAGGLER_MS = 200;

export type ProcessOptions = {
  env: NodeJS.ProcessEnv;
  cwd?: string;
  /** Kills it. */
  signal?: AbortSignal;
  /** For a program that runs until it is told to end: sends it SIGTERM. Nothing of such a program outlives it. */
  stop?: AbortSignal;
};

export type ProcessResult = { exitCode: number; stdout: Output; stderr: Output };

/** Runs a program in a process group of its own, so that an abort, or our own death, ends its children too. */
export function runProcess(
  [program = "", ...args]: string[],
  { env, cwd, signal, stop }: ProcessOptions,
): Promise<ProcessResult> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const removeExitHook =
      child.pid === undefined ? undefined : addExitHook('kill -s KILL -- "-$1"', [String(child.pid)], env);
    const [stdout, stderr] = [new Collector(), new Collector()];
    child.stdout.on("data", (chunk: Buffer) => stdout.add(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.add(chunk));
    const signalGroup = (name: NodeJS.Signals): void => {
      try {
        if (child.pid !== undefined) process.kill(-child.pid, name);
      } catch {
        // The whole group has ended already.
      }
    };
    const [killGroup, stopGroup] = [() => signalGroup("SIGKILL"), () => signalGroup("SIGTERM")];
    signal?.addEventListener("abort", killGroup);
    stop?.addEventListener("abort", stopGroup);
    let stragglers: NodeJS.Timeout | undefined;
    child.on("error", reject);
    child.on("exit", () => {
      // After one more turn of I/O, so that a stalled event loop cannot cost output that is waiting to be read.
      stragglers = setTimeout(() => setImmediate(() => child.stdio.map((stream) => stream?.destroy())), STRAGGLER_MS);
    });
    child.on("close", (code) => {
      clearTimeout(stragglers);
      if (stop) killGroup();
      removeExitHook?.();
      signal?.removeEventListener("abort", killGroup);
      stop?.removeEventListener("abort", stopGroup);
      if (signal?.aborted) reject(signal.reason as Error);
      else resolve({ exitCode: code ?? 128, stdout, stderr });
    });
  });
}
