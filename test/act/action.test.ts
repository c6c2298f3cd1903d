import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { FakeGitHub, pullRequestEvent, WORKFLOW_TOKEN } from "../action/fake-github.js";
import { APP_PASSWORD, folderWithStack, machineEnv, ROOT } from "../action/stack.js";

/** Runs the workflow on this machine, with no runner image and nothing fetched. */
async function act(folder: string, variables: Record<string, string>): Promise<{ code: number; log: string }> {
  const options = [
    ["--workflows", path.join(import.meta.dirname, "pull-request.yml")],
    ["--eventpath", path.join(folder, "event.json")],
    ["--platform", "ubuntu-latest=-self-hosted"],
    ["--action-cache-path", path.join(folder, "act")],
    ["--action-offline-mode", "--no-cache-server"],
    ["--container-daemon-socket", "-"],
    ["--secret", `GITHUB_TOKEN=${WORKFLOW_TOKEN}`],
    ...Object.entries(variables).map(([name, value]) => ["--env", `${name}=${value}`]),
  ];
  const env = { ...machineEnv(), ACT_DISABLE_VERSION_CHECK: "1" };
  const child = spawn("act", ["pull_request", ...options.flat()], { cwd: path.join(folder, "workspace"), env });
  const [[code], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { code, log: stdout + stderr };
}

test("a bug and then its fix leave one comment, and an artifact each", async () => {
  const github = await FakeGitHub.start();
  onTestFinished(() => github.stop());
  const folder = folderWithStack();
  for (const entry of ["action.yml", "dist"])
    cpSync(path.join(ROOT, entry), path.join(folder, "workspace", entry), { recursive: true });
  writeFileSync(path.join(folder, "event.json"), JSON.stringify(pullRequestEvent()));

  const buggy = await act(folder, { ...github.env, APP_PASSWORD });
  expect(buggy.log).toMatch(/\| v24\./);
  expect(buggy.log).toMatch(/\| outputs status=failed findings=1 url=\S+\/artifacts\/1/);
  expect(buggy.log).toContain("Nothing was left behind.");
  expect(buggy.code).toBe(1);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("Chaos test failed: `tiny`") }]);

  const files = await github.filesOf(github.artifacts[0]!);
  const { findings, traces } = JSON.parse(files["result.json"]!);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([findings[0].trace, ...traces]));
  expect(files["junit.xml"]).toContain("<failure");
  expect(github.comments[0]!.body).toContain(findings[0].signature.slice(0, 12));
  expect(github.comments[0]!.body).toContain(`\nchaos-action replay .chaos/${findings[0].trace}\n`);

  const fixed = await act(folder, { ...github.env, APP_PASSWORD, APP_FIXED: "1", GITHUB_RUN_ATTEMPT: "2" });
  expect(fixed.log).toContain("| outputs status=passed findings=0");
  expect(fixed.code).toBe(0);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("Chaos test passed: `tiny`") }]);
  expect(github.artifacts.map(({ name }) => name)).toEqual(["chaos-tiny", "chaos-tiny-attempt-2"]);
});
