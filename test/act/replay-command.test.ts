import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { commandOf, readWorkflow } from "../../src/action/workflow.ts";
import { git, machineEnv, ROOT } from "../action/stack.ts";
import { folderWith } from "../config/files.ts";
import { tool } from "./tools.ts";

test("npm 12 runs the command that a comment gives, and would refuse it without its option", () => {
  const [ours, theirs] = [folderWith({}), folderWith({})];
  for (const entry of ["package.json", "package-lock.json", ...manifest.files])
    cpSync(path.join(ROOT, entry), path.join(ours, entry), { recursive: true });
  git(ours, "init");
  git(ours, "add", ".");
  git(ours, "commit", "--message", "Release");
  git(ours, "tag", "v1");

  const [program, ...words] = commandOf(
    readWorkflow({ GITHUB_ACTION_REPOSITORY: "org/chaos-action", GITHUB_ACTION_REF: "v1" }),
  )!;
  expect(program).toBe("npx");
  const local = words.map((word) => word.replace("github:org/chaos-action", `git+file://${ours}`));
  // Without the settings of whichever npm started the tests.
  const env = {
    ...Object.fromEntries(Object.entries(machineEnv()).filter(([name]) => !/^npm_/i.test(name))),
    HOME: theirs,
    npm_config_offline: "true",
  };
  const npx = (args: string[]) =>
    spawnSync(process.execPath, [tool("NPX_12"), ...args, "--version"], { cwd: theirs, env, encoding: "utf8" });

  expect(npx(local.slice(-1))).toMatchObject({ status: 1, stderr: expect.stringContaining("EALLOWGIT") });
  expect(npx(local)).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});
