import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** Everything that we make carries these, and we remove nothing that does not. */
export const RUN_LABEL = "chaos-action.run";
export const STACK_LABEL = "chaos-action.stack";
export const OWNER_LABEL = "chaos-action.owner";
/** On a volume that marks its run as one that left a stack up on purpose. */
export const KEPT_LABEL = "chaos-action.kept";

export const COMPOSE_PROJECT_LABEL = "com.docker.compose.project";
export const COMPOSE_SERVICE_LABEL = "com.docker.compose.service";

export function runLabels(runId: string): Record<string, string> {
  return { [RUN_LABEL]: runId, [OWNER_LABEL]: thisOwner() };
}

export function thisOwner(): string {
  return `${machine()} ${process.pid}`;
}

/** False for an owner on another machine, which shares the engine and may well be alive. */
export function hasEnded(owner: string): boolean {
  return owner.replace(/ \d+$/, "") === machine() && !isAlive(Number(owner.split(" ").at(-1)));
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a job's container nothing may ever collect a killed process, which then answers signals as a zombie.
    return process.platform !== "linux" || !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Within this, a process id means one thing. */
function machine(): string {
  return process.platform === "linux" ? `${hostname()} ${readlinkSync("/proc/self/ns/pid")}` : hostname();
}
