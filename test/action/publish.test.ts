import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readInputs } from "../../src/action/inputs.js";
import { logEvent } from "../../src/action/log.js";
import { publishProblem, publishResult, type Step } from "../../src/action/publish.js";
import { readWorkflow } from "../../src/action/workflow.js";
import { runnerCommands } from "../report/hostile.js";
import { failed, neverStarted, passed, saying, withManyFindings } from "../report/results.js";
import { BOT, FakeGitHub, PERSONAL_TOKEN, pullRequestEvent, WORKFLOW_TOKEN } from "./fake-github.js";
import { readRunnerFile } from "./runner-files.js";

// One folder for the whole file: the toolkit remembers the summary's path.
const workspace = mkdtempSync(path.join(tmpdir(), "chaos-publish-"));
const at = (file: string): string => path.join(workspace, file);
const ARTIFACT_URL = "https://github.com/acme/shop/actions/runs/99/artifacts/1";
const VISITOR = { login: "visitor", type: "User" } as const;
let github: FakeGitHub;
let log: string;

function write(file: string, content: string): void {
  mkdirSync(path.dirname(at(file)), { recursive: true });
  writeFileSync(at(file), content);
}

function step(variables: Record<string, string> = {}): Step {
  const env = { ...process.env, "INPUT_GITHUB-TOKEN": WORKFLOW_TOKEN, ...variables };
  return { inputs: readInputs(env), workflow: readWorkflow(env), runId: crypto.randomUUID().slice(0, 8) };
}

const outputs = (): Record<string, string> => readRunnerFile(at("outputs"));
const summary = (): string => readFileSync(at("summary"), "utf8");
const warnings = (): string[] => log.match(/(?<=^::warning::).*/gm) ?? [];

beforeEach(async () => {
  github = await FakeGitHub.start();
  rmSync(workspace, { recursive: true });
  for (const file of ["outputs", "summary"]) write(file, "");
  for (const file of [
    "result.json",
    "junit.xml",
    "summary.md",
    "logs/api.log",
    "logs/earlier.log",
    "traces/ours.json",
    "traces/earlier.json",
    ".gitignore",
  ])
    write(`.chaos/${file}`, file);
  write("event.json", JSON.stringify(pullRequestEvent()));
  const env = {
    ...github.env,
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_WORKSPACE: workspace,
    GITHUB_RUN_ID: "99",
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: at("event.json"),
    GITHUB_OUTPUT: at("outputs"),
    GITHUB_STEP_SUMMARY: at("summary"),
    NO_PROXY: "127.0.0.1",
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  log = "";
  vi.spyOn(process.stdout, "write").mockImplementation((chunk) => Boolean((log += String(chunk))));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  github.stop();
});

afterAll(() => rmSync(workspace, { recursive: true }));

test("a failed run reaches the log, the outputs, the summary, the comment and the artifact", async () => {
  await publishResult(failed({ traces: ["traces/ours.json"], log_files: ["logs/api.log"] }), step());

  expect(warnings()).toEqual([]);
  expect(log).toContain("Score 3.47/5; reached 4 of 5 services");
  expect(outputs()).toEqual({
    status: "failed",
    score: "3.47",
    findings: "1",
    seed: "42",
    "result-path": at(".chaos/result.json"),
    "junit-path": at(".chaos/junit.xml"),
    "artifact-url": ARTIFACT_URL,
  });
  expect(summary().match(/Chaos test failed/g)).toHaveLength(1);
  expect(summary()).toContain(ARTIFACT_URL);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(`${summary()}\nCommit \`abcdef1\``) }]);
  expect(github.artifacts).toMatchObject([{ name: "chaos", finalized: true }]);
  const files = ["result.json", "junit.xml", "summary.md", "logs/api.log", "traces/ours.json"];
  expect(await github.filesOf(github.artifacts[0]!)).toEqual(Object.fromEntries(files.map((file) => [file, file])));
});

test("so does an inconclusive run, with an empty score", async () => {
  await publishResult(neverStarted(), step());
  expect(outputs()).toMatchObject({ status: "inconclusive", score: "", findings: "0", "artifact-url": ARTIFACT_URL });
  expect(github.comments[0]!.body).toContain("Cannot find module 'pg'");
});

test("the app's text gives the runner no command", async () => {
  await publishResult(saying("\n::error::boo\n##[error]boo"), step({ INPUT_ARTIFACT: "false" }));
  expect(log).toContain("boo");
  expect(runnerCommands(log)).toEqual([]);
});

test("a secret goes to the runner's mask, and is not logged", () => {
  logEvent({ type: "secret", value: "two\nlines" });
  expect(log).toBe("::add-mask::two%0Alines\n");
});

describe("the comment", () => {
  test("is updated in place, for each name, on any page", async () => {
    for (let count = 0; count < 119; count++) github.addComment("Looks good.", VISITOR);
    for (const name of ["shop", "shop --> 2"]) await publishResult(failed(), step({ INPUT_NAME: name }));
    await publishResult(passed(), step({ INPUT_NAME: "shop" }));
    expect(github.comments.slice(119).map(({ body }) => body.split("\n")[1])).toEqual([
      "## ✅ Chaos test passed: `shop`",
      "## ❌ Chaos test failed: `shop --> 2`",
    ]);
  });

  test.each([WORKFLOW_TOKEN, PERSONAL_TOKEN])("is never a copy that someone else made (%s)", async (token) => {
    const publish = (result = failed()): Promise<void> => publishResult(result, step({ "INPUT_GITHUB-TOKEN": token }));
    await publish();
    const { body } = github.comments.pop()!;
    github.addComment(body, VISITOR);
    github.addComment(`Quoting:\n${body}`, BOT);
    await publish();
    await publish(passed());
    expect(github.comments.map((comment) => comment.body)).toEqual([
      body,
      `Quoting:\n${body}`,
      expect.stringContaining("Chaos test passed"),
    ]);
  });

  test("of 300 findings is accepted, and links to the rest", async () => {
    await publishResult(withManyFindings(300), step());
    expect(warnings()).toEqual([]);
    expect(github.comments[0]!.body).toContain(ARTIFACT_URL);
  });

  test.each([
    ["when turned off", passed(), { INPUT_COMMENT: "false" }],
    ["with no pull request", passed(), { GITHUB_EVENT_PATH: "" }],
    [
      "by a cancelled run",
      neverStarted({ error: { kind: "cancelled", message: "Cancelled.", evidence: [], logs: [] } }),
      {},
    ],
  ])("is not written %s", async (_, result, variables) => {
    await publishResult(result, step(variables));
    expect(github.comments).toEqual([]);
    expect(warnings()).toEqual([]);
    expect(summary()).toContain(ARTIFACT_URL);
  });

  test("stops saying passed when a later run gives no result, and doesn't quote the unmasked problem", async () => {
    await publishResult(passed(), step());
    await publishProblem('chaos.yaml:3:7 found "hunter2"', step());
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("Chaos test could not run") }]);
    expect(github.comments[0]!.body).not.toContain("hunter2");
    expect(summary()).toContain("chaos.yaml:3:7");
  });
});

describe("the artifact", () => {
  test("gets a legal name that no earlier upload has", async () => {
    const second = step({ INPUT_NAME: "apps/shop: pg 17" });
    for (const each of [step({ INPUT_NAME: "apps/shop: pg 17" }), second, step({ GITHUB_RUN_ATTEMPT: "2" })])
      await publishResult(passed(), each);
    expect(github.artifacts.map(({ name }) => name)).toEqual([
      "chaos-apps-shop-pg-17",
      `chaos-apps-shop-pg-17-${second.runId}`,
      "chaos-attempt-2",
    ]);
    expect(warnings()).toEqual([]);
  });

  test("holds nothing that a link points at", async () => {
    write("private/key", "secret");
    symlinkSync(at("private/key"), at(".chaos/logs/key.log"));
    symlinkSync(at("private"), at(".chaos/logs/private"));
    await publishResult(passed({ log_files: ["logs/api.log", "logs/key.log", "logs/private/key"] }), step());
    expect(Object.keys(await github.filesOf(github.artifacts[0]!)).sort()).toEqual([
      "junit.xml",
      "logs/api.log",
      "result.json",
      "summary.md",
    ]);
  });

  test("expires when asked to", async () => {
    await publishResult(passed(), step({ "INPUT_RETENTION-DAYS": "3" }));
    expect((Date.parse(github.artifacts[0]!.expiresAt!) - Date.now()) / 86_400_000).toBeCloseTo(3, 0);
  });
});

describe("trouble is a warning, and the rest still appears", () => {
  test.each<[string, () => unknown, RegExp]>([
    ["a fork's token", () => github.makeReadOnly(), /403.*pull-requests: write/],
    [
      "a rate limit",
      () =>
        (github.trouble = { on: /\/repos\//, reply: { status: 403, body: { message: "API rate limit exceeded" } } }),
      /rate limit exceeded$/,
    ],
    [
      "a server error",
      () => (github.trouble = { on: /\/repos\//, reply: { status: 502, body: { message: "Server Error" } } }),
      /Server Error/,
    ],
  ])("%s", async (_, arrange, warning) => {
    arrange();
    await publishResult(failed(), step());
    expect(warnings()).toEqual([expect.stringMatching(warning)]);
    expect(summary()).toContain(ARTIFACT_URL);
    expect(outputs().status).toBe("failed");
  });

  test.each<[string, () => unknown]>([
    [
      "a full store",
      () =>
        (github.trouble = {
          on: /CreateArtifact/,
          reply: { status: 403, body: { msg: "insufficient usage to create artifact" } },
        }),
    ],
    ["GitHub Enterprise Server", () => vi.stubEnv("GITHUB_SERVER_URL", "https://github.example.com")],
  ])("%s", async (_, arrange) => {
    arrange();
    await publishResult(failed(), step());
    expect(warnings().at(-1)).toContain(`Could not upload the artifact; its files are in ${at(".chaos")}`);
    expect(outputs()).not.toHaveProperty("artifact-url");
    expect(summary()).toContain("Chaos test failed");
    expect(github.comments).toHaveLength(1);
  });
});
