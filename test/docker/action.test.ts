import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RUN_ID_STATE } from "../../src/action/environment.ts";
import { FakeGitHub, PULL_RUN, pullRequestEvent, WORKFLOW_TOKEN } from "../action/fake-github.ts";
import { readRunnerFile } from "../action/runner-files.ts";
import { APP_PASSWORD, folderWithStack, machineEnv, ROOT } from "../action/stack.ts";
import { runnerCommands } from "../report/hostile.ts";

type Step = { child: ChildProcess; log: () => string; exit: Promise<number | null> };

/** Runs the bundle as a runner does: plain Node, with everything in variables and files. */
async function job(variables: Record<string, string> = {}, event: object = pullRequestEvent()) {
  const github = await FakeGitHub.start();
  const folder = folderWithStack();
  const at = (file: string): string => path.join(folder, file);
  for (const file of ["outputs", "state", "summary"]) writeFileSync(at(file), "");
  writeFileSync(at("event.json"), JSON.stringify(event));
  const env = {
    ...machineEnv(),
    ...github.startRun(PULL_RUN),
    APP_PASSWORD,
    GH_TOKEN: WORKFLOW_TOKEN,
    GITHUB_WORKSPACE: at("workspace"),
    RUNNER_TEMP: folder,
    GITHUB_EVENT_PATH: at("event.json"),
    GITHUB_OUTPUT: at("outputs"),
    GITHUB_STATE: at("state"),
    GITHUB_STEP_SUMMARY: at("summary"),
    "INPUT_WORKING-DIRECTORY": "stack",
    "INPUT_GITHUB-TOKEN": WORKFLOW_TOKEN,
    ...variables,
  };

  const start = (state: Record<string, string> = {}): Step => {
    const child = spawn(process.execPath, [path.join(ROOT, "dist/action/index.js")], {
      cwd: at("workspace"),
      env: { ...env, ...state },
    });
    let log = "";
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (log += text));
    return { child, log: () => log, exit: once(child, "close").then(([code]) => code) };
  };
  const runId = (): string => readRunnerFile(at("state"))[RUN_ID_STATE]!;
  const post = (): Step => start({ [`STATE_${RUN_ID_STATE}`]: runId() });
  const main = start();
  onTestFinished(async () => {
    main.child.kill("SIGKILL");
    await post().exit;
    github.stop();
  });

  return {
    github,
    main,
    post,
    outputs: () => readRunnerFile(at("outputs")),
    summary: () => readFileSync(at("summary"), "utf8"),
    leftovers: () =>
      [
        ["container", "ls", "--all"],
        ["network", "ls"],
        ["volume", "ls"],
      ].flatMap(
        (list) =>
          execFileSync("docker", [...list, "--quiet", "--filter", `label=chaos-action.run=${runId()}`], {
            encoding: "utf8",
          }).match(/\S+/g) ?? [],
      ),
    untilPlanned: () =>
      vi.waitFor(() => expect(main.log()).toMatch(/planned \d+ trial/), { timeout: 120_000, interval: 20 }),
  };
}

test("a bug fails the step, and is reported everywhere with no secret and no command", async () => {
  const { github, main, outputs, summary, leftovers } = await job({ INPUT_SEED: "7" });
  expect(await main.exit, main.log()).toBe(1);

  expect(outputs()).toMatchObject({
    status: "failed",
    findings: "1",
    seed: "7",
    "artifact-url": "https://github.com/acme/shop/actions/runs/99/artifacts/1",
  });
  const result = JSON.parse(readFileSync(outputs()["result-path"]!, "utf8"));
  expect(outputs().score).toBe(String(result.score));
  expect(github.comments).toHaveLength(1);
  for (const report of [summary(), github.comments[0]!.body])
    expect(report).toContain(`replay .chaos/artifact-1/${result.findings[0].trace}`);

  const files = await github.filesOf(github.artifacts[0]!);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["result.json", "summary.md", result.findings[0].trace, expect.stringMatching(/^logs\//)]),
  );
  expect(files["junit.xml"]).toBe(readFileSync(outputs()["junit-path"]!, "utf8"));
  expect(files["junit.xml"]).toContain("<failure");

  const mask = `::add-mask::${APP_PASSWORD}\n`;
  expect(main.log()).toContain(mask);
  expect(main.log()).toContain("runner-variable=withheld");
  expect(
    [main.log().replaceAll(mask, ""), summary(), github.comments[0]!.body, ...Object.values(files)].join(),
  ).not.toContain(APP_PASSWORD);
  expect(runnerCommands(main.log()).filter((line) => line.includes("from the app"))).toEqual([]);
  expect(leftovers()).toEqual([]);
});

test("after SIGKILL, the post step leaves no container, network or volume", async () => {
  const { main, post, leftovers, untilPlanned } = await job();
  await untilPlanned();
  main.child.kill("SIGKILL");
  await main.exit;
  expect(leftovers()).not.toEqual([]);

  const step = post();
  expect(await step.exit).toBe(0);
  expect(step.log()).toContain("Removed ");
  expect(leftovers()).toEqual([]);
});

test("SIGINT ends the run as inconclusive, with its stack removed and its report written", async () => {
  const { github, main, outputs, summary, leftovers, untilPlanned } = await job();
  await untilPlanned();
  main.child.kill("SIGINT");
  expect(await main.exit, main.log()).toBe(3);
  expect(outputs().status).toBe("inconclusive");
  expect(summary()).toContain("Chaos test inconclusive");
  expect(github.comments).toEqual([]);
  expect(leftovers()).toEqual([]);
});

test("with no engine, fail-on: never gives a green step that says it could not test", async () => {
  const { github, main, post, outputs } = await job({
    DOCKER_HOST: `unix://${path.join(ROOT, "test/stacks/action/no-engine.sock")}`,
    "INPUT_FAIL-ON": "never",
  });
  expect(await main.exit, main.log()).toBe(0);
  expect(outputs()).toMatchObject({ status: "inconclusive", score: "" });
  expect(main.log()).toContain("::warning title=Chaos test inconclusive::");
  expect(github.comments[0]!.body).toContain("Chaos test inconclusive");
  expect(await post().exit).toBe(0);
});

test("a missing Compose file exits 2 and is named", async () => {
  const { main, outputs } = await job({ "INPUT_COMPOSE-FILE": "compose.yaml\ncompose.typo.yaml" });
  expect(await main.exit, main.log()).toBe(2);
  expect(main.log()).toMatch(/^::error.*compose\.typo\.yaml/m);
  expect(outputs()).toEqual({});
});

test("a fork under pull_request_target is refused before anything starts", async () => {
  const { github, main } = await job({ GITHUB_EVENT_NAME: "pull_request_target" }, pullRequestEvent("fork/shop"));
  expect(await main.exit, main.log()).toBe(2);
  expect(main.log()).toMatch(/^::error.*Refusing to run for a fork.*\n$/);
  expect(github.comments).toEqual([]);
});
