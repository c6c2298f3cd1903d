import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import type { FakeRun } from "../action/fake-artifacts.ts";
import { eventOf, FakeGitHub, REPOSITORY, WORKFLOW_TOKEN } from "../action/fake-github.ts";
import { APP_PASSWORD, git, machineEnv, ROOT } from "../action/stack.ts";
import { tool } from "./tools.ts";

/** The commit of this project that the callers' `@v1` stands for. */
export const RELEASE = "c0ffee".padEnd(40, "0");

type Changes = { with?: Record<string, unknown>; secrets?: Record<string, string>; sha?: string };

/** A user's repository, with the one-bug stack in `stack/`, whose workflows `act` runs on this machine with nothing fetched. */
export async function repository() {
  const github = await FakeGitHub.start();
  const folder = mkdtempSync(path.join(tmpdir(), "chaos-act-"));
  onTestFinished(() => {
    github.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  const at = (...names: string[]): string => path.join(folder, ...names);
  const [theirs, ours] = [at(`${REPOSITORY}@HEAD`), at(`org/chaos-action@${RELEASE}`)];
  cpSync(path.join(ROOT, "test/stacks/action"), path.join(theirs, "stack"), { recursive: true });
  git(theirs, "init");
  git(theirs, "add", ".");
  git(theirs, "commit", "--message", "Add the stack");
  for (const entry of ["action.yml", "dist"])
    cpSync(path.join(ROOT, entry), path.join(ours, entry), { recursive: true });
  // act leaves these two empty.
  const reusable = readFileSync(path.join(ROOT, ".github/workflows/chaos.yml"), "utf8")
    .replaceAll("${{ job.workflow_repository }}", "org/chaos-action")
    .replaceAll("${{ job.workflow_sha }}", RELEASE);
  mkdirSync(path.join(ours, ".github/workflows"), { recursive: true });
  writeFileSync(path.join(ours, ".github/workflows/chaos.yml"), reusable);

  /** Runs a file of workflows/ as a user would adapt it. The token has the permissions that the file asks for. */
  async function run(caller: string, fakeRun: FakeRun, changes: Changes): Promise<{ code: number; log: string }> {
    const workflow = parse(readFileSync(path.join(ROOT, "workflows", caller), "utf8"));
    const { chaos } = workflow.jobs;
    chaos.with = { ...chaos.with, "working-directory": "stack", ...changes.with };
    chaos.secrets = { "secret-env": "APP_PASSWORD=${{ secrets.APP_PASSWORD }}", ...changes.secrets };
    writeFileSync(at(caller), stringify(workflow));
    writeFileSync(at("event.json"), JSON.stringify(eventOf(fakeRun)).replace(/abcdef10+/, changes.sha ?? "$&"));
    github.permissions = workflow.permissions;

    const variables = { ...github.startRun(fakeRun), FAKE_REPOSITORIES: folder };
    const options = [
      ["--workflows", at(caller), "--eventpath", at("event.json")],
      ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"],
      ["--action-cache-path", at("act"), "--action-offline-mode", "--no-cache-server", "--no-skip-checkout"],
      ["--local-repository", `org/chaos-action@v1=${ours}`],
      ["--local-repository", `actions/checkout@v7=${path.join(import.meta.dirname, "checkout")}`],
      ["--secret", `GITHUB_TOKEN=${WORKFLOW_TOKEN}`, "--secret", `APP_PASSWORD=${APP_PASSWORD}`],
      ...Object.entries(variables).map(([name, value]) => ["--env", `${name}=${value}`]),
    ];
    // act runs an action with the node on PATH, whatever action.yml asks for.
    const PATH = [path.dirname(tool("NODE_24")), process.env.PATH].join(path.delimiter);
    const env = { ...machineEnv(), PATH, ACT_DISABLE_VERSION_CHECK: "1" };
    const child = spawn("act", [fakeRun.event, ...options.flat()], { cwd: theirs, env });
    const [[code], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
    return { code, log: stdout + stderr };
  }

  /** The artifact of a run that people download, and its result. */
  async function outputOf(runId: number, name: string) {
    const files = await github.filesOf(github.artifacts.find((each) => each.run.id === runId && each.name === name)!);
    return { files, result: JSON.parse(files["result.json"]!) };
  }

  /** Does what a report's two commands say, with `files` in place of `gh` and this bundle in place of `npx`. */
  function replay(report: string, files: Record<string, string>) {
    const [, into, args] = /^gh run download .* --dir (\S+)\nnpx --allow-git=root \S+ (.*)/m.exec(report)!;
    const cwd = path.join(theirs, "stack");
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(cwd, into!, name)), { recursive: true });
      writeFileSync(path.join(cwd, into!, name), content);
    }
    const command = [path.join(ROOT, "dist/cli/index.js"), ...args!.split(" ")];
    return spawnSync(process.execPath, command, { cwd, env: { ...machineEnv(), APP_PASSWORD }, encoding: "utf8" });
  }

  return { github, run, outputOf, replay };
}
