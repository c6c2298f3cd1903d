import { readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** Everything that we make carries these, and we remove nothing that does not. */
export const RUN_LABEL = "chaos-action.run";
export const STACK_LABEL = "chaos-action.stack";
export const OWNER_LABEL = "chaos-action.owner";

export const COMPOSE_PROJECT_LABEL = "com.docker.compose.project";
export const COMPOSE_SERVICE_LABEL = "com.docker.compose.service";

export function runLabels(runId: string): Record<string, string> {
  return { [RUN_LABEL]: runId, [OWNER_LABEL]: `${machine()} ${process.pid}` };
}

/** False for an owner on another machine, which shares the engine and may well be alive. */
export function hasEnded(owner: string): boolean {
  if (owner.replace(/ \d+$/, "") !== machine()) return false;
  try {
    return !process.kill(Number(owner.split(" ").at(-1)), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Within this, a process id means one thing. */
function machine(): string {
  return process.platform === "linux" ? `${hostname()} ${readlinkSync("/proc/self/ns/pid")}` : hostname();
}
