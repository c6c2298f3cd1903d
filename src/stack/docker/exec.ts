import { Collector } from "../../workload/output.ts";
import type { ProcessResult } from "../../workload/process.ts";
import type { Container } from "./containers.ts";
import { type Engine, frames, unlessStatus } from "./engine.ts";

/** Undefined if the container has stopped since we last heard. */
export async function execIn(
  engine: Engine,
  { id }: Container,
  command: string[],
  env: Record<string, string>,
  signal: AbortSignal,
): Promise<ProcessResult | undefined> {
  const json = {
    Cmd: command,
    Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
    AttachStdout: true,
    AttachStderr: true,
  };
  const { Id } =
    (await engine.call<{ Id: string }>("POST", `/containers/${id}/exec`, { json, signal }).catch(unlessStatus(409))) ??
    {};
  const { body } =
    (Id && (await engine.open("POST", `/exec/${Id}/start`, { json: {}, signal }).catch(unlessStatus(404, 409)))) || {};
  if (!body) return undefined;
  const [stdout, stderr] = [new Collector(), new Collector()];
  for await (const { isError, bytes } of frames(body)) (isError ? stderr : stdout).add(bytes);
  for (;;) {
    // The output can end a moment before the engine has the exit code.
    const { ExitCode } = await engine.call<{ ExitCode: number | null }>("GET", `/exec/${Id}/json`, { signal });
    if (ExitCode !== null) return { exitCode: ExitCode, stdout, stderr };
  }
}
