import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mainStep } from "../../src/action/main-step.ts";
import { downloadShards } from "../../src/action/shards.ts";
import type { Result } from "../../src/core/result.ts";
import { runChaos } from "../../src/commands/run.ts";
import { failed, neverStarted, passed } from "../report/results.ts";
import type { Reply } from "./fake-http.ts";
import { PULL_RUN } from "./fake-github.ts";
import { useJob } from "./job.ts";

// The step around a run whose result is given. test/act/ has it around real runs.
vi.mock("../../src/commands/run.ts");

const job = useJob();
const { outputs, summary, warnings } = job;

function run(result: Result, inputs: Record<string, string> = {}): Promise<number> {
  job.stub(inputs);
  job.write(".chaos/result.json", JSON.stringify(result));
  vi.mocked(runChaos).mockResolvedValue(result);
  return mainStep("1234abcd", new AbortController().signal);
}

const refuse = (on: RegExp, reply: Reply) => (): unknown => (job.github.trouble = { on, reply });
const BLOB_REFUSED = {
  status: 403,
  body: Buffer.from("<Error><Code>AuthenticationFailed</Code><Message>The signature has expired.</Message></Error>"),
  headers: { "content-type": "application/xml" },
};
const AT_ONCE = { "retry-after": "0" };

describe.each([passed(), failed()])("trouble is a warning, and a run that $status keeps its verdict", (result) => {
  test.each<[string, () => unknown, RegExp[]]>([
    ["a fork's token", () => job.github.makeReadOnly(), [/comment.*403.*pull-requests: write/]],
    ["no right to read artifacts", () => (job.github.permissions = { "pull-requests": "write" }), [/actions: read/]],
    [
      "a spent rate limit",
      refuse(/\/repos\//, { status: 403, body: { message: "API rate limit exceeded" } }),
      [/fetch.*rate limit exceeded$/, /comment.*rate limit exceeded$/],
    ],
    [
      "a rate limit with a long wait",
      refuse(/comments/, { status: 429, body: { message: "Slow down" }, headers: { "retry-after": "600" } }),
      [/comment.*Slow down/],
    ],
    [
      "a server error",
      refuse(/\/repos\//, { status: 502, body: { message: "Server Error" }, headers: AT_ONCE }),
      [/fetch.*Server Error/, /comment.*Server Error/],
    ],
    [
      "a full store",
      refuse(/CreateArtifact/, { status: 403, body: { msg: "insufficient usage to create artifact" } }),
      [/upload the artifact; its files are in.*quota/],
    ],
    ["an upload that fails midway", refuse(/^PUT/, BLOB_REFUSED), [/upload the artifact.*signature has expired/]],
    [
      "GitHub Enterprise Server",
      () => job.stub({ GITHUB_SERVER_URL: "https://github.example.com" }),
      [/GHES/, /upload the artifact; its files are in/],
    ],
  ])("%s", async (_, arrange, expected) => {
    arrange();
    expect(await run(result)).toBe(result.exit_code);
    expect(warnings()).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(summary()).toContain(`Chaos test ${result.status}`);
    expect(outputs().status).toBe(result.status);
    const troubled = (part: RegExp): boolean => warnings().some((warning) => part.test(warning));
    expect(job.github.comments).toHaveLength(troubled(/^Could not comment/) ? 0 : 1);
    expect("artifact-url" in outputs()).toBe(!troubled(/^Could not upload/));
  });
});

test.each<[string, Reply, boolean]>([
  ["a short rate limit", { status: 403, body: { message: "secondary rate limit" }, headers: AT_ONCE }, false],
  ["a 502 for a comment that was made all the same", { status: 502 }, true],
])("after %s there is one comment, and no warning", async (_, reply, isLate) => {
  job.github.trouble = { on: /^POST .*comments/, reply, times: 1, isLate };
  await run(passed());
  expect(job.github.trouble.times).toBe(0);
  expect(job.github.comments).toHaveLength(1);
  expect(warnings()).toEqual([]);
});

describe("a shard", () => {
  const shard = (result: Result, index: number = 1, inputs = {}): Promise<number> =>
    run({ ...result, exit_code: 0, shard: { index, count: 2 } }, { INPUT_SHARD: `${index}/2`, ...inputs });

  test("with a finding uploads it, and neither reports nor gates", async () => {
    expect(await shard(failed(), 1, { INPUT_ARTIFACT: "false", INPUT_ISSUE: "true" })).toBe(0);
    expect(job.github.artifacts).toMatchObject([{ name: expect.stringMatching(/-shard-1-of-2$/), finalized: true }]);
    expect(job.github.routes.filter((route) => route.includes("/repos/"))).toEqual([]);
    expect(job.log).not.toContain("::error");
    expect(summary()).toBe("");
  });

  test("fails when it has not done its part, so that it is run again", async () => {
    expect(await shard(neverStarted())).toBe(3);
    job.github.trouble = { on: /CreateArtifact/, reply: { status: 400, body: {} } };
    expect(await shard(passed(), 2)).toBe(3);
    expect(await shard(passed(), 2, { "INPUT_FAIL-ON": "never" })).toBe(0);
  });

  test("is merged in its last attempt, with those of its own name and run", async () => {
    for (const index of [1, 2]) await shard(passed({ reason: `first ${index}` }), index);
    job.enter({ ...PULL_RUN, attempt: 2 });
    await shard(passed({ reason: "second 2" }), 2);
    await shard(passed({ reason: "other name" }), 1, { INPUT_NAME: "other" });
    job.enter({ ...PULL_RUN, id: 100, attempt: 3 });
    await shard(passed({ reason: "other run" }), 1, { INPUT_NAME: "" });

    job.enter({ ...PULL_RUN, attempt: 3 });
    const folders = await downloadShards(job.step());
    const reasons = folders.map((folder) => JSON.parse(readFileSync(`${folder}/result.json`, "utf8")).reason);
    expect(reasons).toEqual(["first 1", "second 2"]);
  });
});

test.each([
  ["finding", 3],
  ["never", 0],
])("a merge that finds no shard is inconclusive, and with fail-on: %s exits %i", async (failOn, code) => {
  expect(await run(passed(), { INPUT_MERGE: "true", "INPUT_FAIL-ON": failOn })).toBe(code);
  expect(outputs()).toEqual({ status: "inconclusive" });
  expect(summary()).toContain("No shard left a result");
  expect(job.github.comments).toMatchObject([{ body: expect.stringContaining("could not run") }]);
});

describe("a job with `container:`", () => {
  function useNode(path: string): void {
    const real = process.execPath;
    process.execPath = path;
    onTestFinished(() => void (process.execPath = real));
    vi.mocked(runChaos).mockClear();
  }
  const IN_CONTAINER = "/__e/node24/bin/node";
  const IN_POD = { KUBERNETES_SERVICE_HOST: "kubernetes.example" };
  const NO_POD = { KUBERNETES_SERVICE_HOST: "" };

  test("is refused before anything starts, with what to do", async () => {
    useNode(IN_CONTAINER);
    expect(await run(passed(), NO_POD)).toBe(2);
    expect(runChaos).not.toHaveBeenCalled();
    expect(job.log).toMatch(/^::error.*cannot reach the ports.*Remove `container:` from the job/m);
    expect(summary()).toContain("container:");
  });

  test("may merge", async () => {
    useNode(IN_CONTAINER);
    await run(passed(), { ...NO_POD, INPUT_MERGE: "true" });
    expect(summary()).toContain("No shard left a result");
  });

  test.each([
    ["a runner in a pod", "/home/runner/externals/node24/bin/node", IN_POD],
    ["a job's container in a pod", IN_CONTAINER, IN_POD],
    ["a hosted runner", "/home/runner/actions-runner/cached/externals/node24/bin/node", NO_POD],
  ])("is not mistaken for %s", async (_, node, env) => {
    useNode(node);
    expect(await run(passed(), env)).toBe(0);
  });
});
