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
