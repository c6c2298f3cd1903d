import { spawn } from "node:child_process";
import { Collector, type Output } from "./output.js";

/** How long the output of a program that has exited may stay open in the hands of a child that it left. */
const STRAGGLER_MS = 200;

export type ProcessResult = { exitCode: number; stdout: Output; stderr: Output };

/** Runs a program in a process group of its own, so that an abort ends its children too. */
export function runProcess(
  [program = "", ...args]: string[],
  options: { env: NodeJS.ProcessEnv; cwd?: string; signal?: AbortSignal },
): Promise<ProcessResult> {
  const { env, cwd, signal } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const [stdout, stderr] = [new Collector(), new Collector()];
    child.stdout.on("data", (chunk: Buffer) => stdout.add(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.add(chunk));
    const killGroup = (): void => {
      try {
        if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
      } catch {
        // The whole group has ended already.
      }
    };
    signal?.addEventListener("abort", killGroup);
    let stragglers: NodeJS.Timeout | undefined;
    child.on("error", reject);
    child.on("exit", () => {
      // After one more turn of I/O, so that a stalled event loop cannot cost output that is waiting to be read.
      stragglers = setTimeout(
        () => setImmediate(() => [child.stdout, child.stderr].map((stream) => stream.destroy())),
        STRAGGLER_MS,
      );
    });
    child.on("close", (code) => {
      clearTimeout(stragglers);
      signal?.removeEventListener("abort", killGroup);
      if (signal?.aborted) reject(signal.reason as Error);
      else resolve({ exitCode: code ?? 128, stdout, stderr });
    });
  });
}
