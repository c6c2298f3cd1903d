import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const APP_PASSWORD = "correct-horse-battery";

/** A folder for one test, with the one-bug stack in its `workspace/stack`. */
export function folderWithStack(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "chaos-action-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(path.join(ROOT, "test/stacks/action"), path.join(folder, "workspace/stack"), { recursive: true });
  return folder;
}

/** Our environment without a real runner's variables, which would lead a test on GitHub to the real APIs. */
export function machineEnv(): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GITHUB|ACTIONS|INPUT|STATE)_/.test(name))),
    NO_PROXY: "127.0.0.1,localhost",
  };
}

/** Runs git with none of the user's settings, such as signing. */
export function git(cwd: string, ...args: string[]): string {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null" };
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...author, ...args], { cwd, env, stdio: "pipe", encoding: "utf8" }).trim();
}
