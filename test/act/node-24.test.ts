import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RUN_ID_STATE } from "../../src/action/environment.ts";
import { readRunnerFile } from "../action/runner-files.ts";
import { APP_PASSWORD, folderWithStack, machineEnv, ROOT } from "../action/stack.ts";
import { tool } from "./tools.ts";

// GitHub's runner has no newer Node than 24. callers.test.ts has whole runs on it, with every lazy chunk in use.

const output = (program: string, ...args: string[]): string => execFileSync(program, args, { encoding: "utf8" }).trim();

// A chunk that imported the entry would wait for ever, since the entry awaits the step that loads the chunk.
test("every chunk of the Action loads on Node 24, and none starts the entry", () => {
  const chunks = globSync(path.join(ROOT, "dist/action/*.js")).filter((file) => !file.endsWith("/index.js"));
  expect(chunks.length).toBeGreaterThan(2);
  const script = "for (const file of process.argv.slice(1)) await import(file); console.log(process.version)";
  expect(output(tool("NODE_24"), "--input-type=module", "--eval", script, ...chunks)).toMatch(/^v24[.\d]+$/);
});

test("Node 24 can parse every file of the command", () => {
  const files = globSync(path.join(ROOT, "dist/cli/*.js"));
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) expect(output(tool("NODE_24"), "--check", file)).toBe("");
});

test("on Node 24 the Action starts a hub on Node 24, and `clean` removes what a kill leaves", async () => {
  const folder = folderWithStack();
  const state = path.join(folder, "state");
  writeFileSync(state, "");
  const action = spawn(tool("NODE_24"), [path.join(ROOT, "dist/action/index.js")], {
    cwd: path.join(folder, "workspace/stack"),
    env: { ...machineEnv(), APP_PASSWORD, GITHUB_STATE: state, INPUT_HISTORY: "false", RUNNER_TEMP: folder },
  });
  const closed = once(action, "close");
  const runId = (): string => readRunnerFile(state)[RUN_ID_STATE]!;
  const clean = (): string => output(tool("NODE_24"), path.join(ROOT, "dist/cli/index.js"), "clean", "--run", runId());
  onTestFinished(() => {
    action.kill("SIGKILL");
    clean();
  });
  let log = "";
  action.stdout.setEncoding("utf8").on("data", (text) => (log += text));
  await vi.waitFor(() => expect(log).toMatch(/planned \d+ trial/), { timeout: 120_000, interval: 20 });
  action.kill("SIGKILL");
  await closed;

  const containers = (...filters: string[]): string[] =>
    output("docker", "ps", "--all", "--quiet", `--filter=label=chaos-action.run=${runId()}`, ...filters).match(
      /\S+/g,
    ) ?? [];
  const [hub] = containers("--filter=label=chaos-action.hub");
  const image = output("docker", "inspect", "--format={{.Image}}", hub!);
  expect(output("docker", "run", "--rm", "--network=none", image, "node", "--version")).toMatch(/^v24\./);
  expect(clean()).toContain("Removed ");
  expect(containers()).toEqual([]);
});
