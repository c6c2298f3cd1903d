import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Has a shell line run if this process ends, even by SIGKILL, before the returned function revokes it.
 * A shell of its own session waits on a pipe that only we hold. `args` are the line's `$1`, `$2` and so on.
 */
export function addExitHook(line: string, args: string[], env: NodeJS.ProcessEnv): () => void {
  const shell = spawn("/bin/sh", ["-c", `read -r _ || ${line}`, "chaos-action-exit-hook", ...args], {
    env,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // A precaution that cannot be taken is no reason to stop.
  for (const emitter of [shell, shell.stdin]) emitter.on("error", () => undefined);
  shell.unref();
  (shell.stdin as Socket).unref();
  return () => void shell.stdin.end("\n");
}
