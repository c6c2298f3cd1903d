import { symlinkSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { logEvent } from "../../src/action/log.ts";
import { publishProblem, publishResult } from "../../src/action/publish.ts";
import { REPORT_FILES } from "../../src/commands/output.ts";
import { runnerCommands } from "../report/hostile.ts";
import { failed, finding, neverStarted, passed, saying, trial, withManyFindings } from "../report/results.ts";
import { BOT, PERSONAL_TOKEN, PULL_RUN, pullRequestEvent, WORKFLOW_TOKEN } from "./fake-github.ts";
import { useJob } from "./job.ts";

const job = useJob();
const { at, outputs, step, summary, warnings, write } = job;
const ARTIFACT_URL = "https://github.com/acme/shop/actions/runs/99/artifacts/1";
const VISITOR = { login: "visitor", type: "User" } as const;

beforeEach(() => {
  const others = ["logs/api.log", "logs/earlier.log", "traces/ours.json", "traces/earlier.json", ".gitignore"];
  for (const file of [...REPORT_FILES, ...others]) write(`.chaos/${file}`, file);
});

test("a failed run reaches the log, the outputs, the summary, the comment and the artifact", async () => {
  await publishResult(failed({ traces: ["traces/ours.json"], log_files: ["logs/api.log"] }), step());

  expect(warnings()).toEqual([]);
  expect(job.log).toContain("Score 3.47/5; reached 4 of 5 services");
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
  expect(job.github.comments).toMatchObject([{ body: expect.stringContaining("Commit `abcdef1`") }]);
  for (const report of [summary(), job.github.comments[0]!.body])
    expect(report).toContain(
      "gh run download 99 --repo acme/shop --name chaos --dir .chaos/artifact-1\n" +
        "chaos-action replay .chaos/artifact-1/traces/compose-42-9b1c44d0.json\n",
    );
  expect(job.github.artifacts).toMatchObject([{ name: "chaos", finalized: true }]);
  const files = [...REPORT_FILES, "logs/api.log", "traces/ours.json"];
  expect(await job.github.filesOf(job.github.artifacts[0]!)).toEqual(
    Object.fromEntries(files.map((file) => [file, file])),
  );
});

test("so does an inconclusive run, with an empty score", async () => {
  await publishResult(neverStarted(), step());
  expect(outputs()).toMatchObject({ status: "inconclusive", score: "", findings: "0", "artifact-url": ARTIFACT_URL });
  expect(job.github.comments[0]!.body).toContain("Cannot find module 'pg'");
});

test("the app's text gives the runner no command", async () => {
  await publishResult(saying("\n::error::boo\n##[error]boo"), step({ INPUT_ARTIFACT: "false" }));
  expect(job.log).toContain("boo");
  expect(runnerCommands(job.log).filter((line) => !/^::(error|notice) title=Chaos (?!.*##\[)/.test(line))).toEqual([]);
});

test("a secret goes to the runner's mask, and is not logged", () => {
  logEvent({ type: "secret", value: "two\nlines" });
  expect(job.log).toBe("::add-mask::two%0Alines\n");
});

describe("the comment", () => {
  test("is updated in place, for each name, on any page", async () => {
    for (let count = 0; count < 119; count++) job.github.addComment("Looks good.", VISITOR);
    for (const name of ["shop", "shop --> 2"]) await publishResult(failed(), step({ INPUT_NAME: name }));
    await publishResult(passed(), step({ INPUT_NAME: "shop" }));
    expect(job.github.comments.slice(119).map(({ body }) => body.split("\n")[1])).toEqual([
      "## ✅ Chaos test passed: `shop`",
      "## ❌ Chaos test failed: `shop --> 2`",
    ]);
  });

  test.each([WORKFLOW_TOKEN, PERSONAL_TOKEN])("is never a copy that someone else made (%s)", async (token) => {
    const publish = (result = failed()): Promise<void> => publishResult(result, step({ "INPUT_GITHUB-TOKEN": token }));
    await publish();
    const { body } = job.github.comments.pop()!;
    job.github.addComment(body, VISITOR);
    job.github.addComment(`Quoting:\n${body}`, BOT);
    await publish();
    await publish(passed());
    expect(job.github.comments.map((comment) => comment.body)).toEqual([
      body,
      `Quoting:\n${body}`,
      expect.stringContaining("Chaos test passed"),
    ]);
  });

  test.each([
    ["a push, after which its trial passed", "b", "passed", true],
    ["a push, after which its trial did not run", "b", "not_run", false],
    ["a re-run of the same commit", "abcdef1", "passed", false],
  ] as const)("calls its own finding fixed only if it is: %s", async (_, sha, outcome, isFixed) => {
    await publishResult(failed(), step());
    write("event.json", JSON.stringify(pullRequestEvent()).replace(/abcdef10+/, sha.padEnd(40, "0")));
    await publishResult(passed({ trial_reports: [trial("db", "kill", outcome)] }), step());
    expect(job.github.comments).toHaveLength(1);
    expect(/Fixed since `abcdef1`[^]*keeps failing/.test(job.github.comments[0]!.body)).toBe(isFixed);
  });

  test("of 300 findings is accepted, and links to the rest", async () => {
    await publishResult(withManyFindings(300), step());
    expect(warnings()).toEqual([]);
    expect(job.github.comments[0]!.body).toContain(ARTIFACT_URL);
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
    expect(job.github.comments).toEqual([]);
    expect(warnings()).toEqual([]);
    expect(summary()).toContain(ARTIFACT_URL);
  });

  test("stops saying passed when a later run gives no result, and doesn't quote the unmasked problem", async () => {
    await publishResult(passed(), step());
    await publishProblem('chaos.yaml:3:7 found "hunter2"', step());
    expect(job.github.comments).toMatchObject([{ body: expect.stringContaining("Chaos test could not run") }]);
    expect(job.github.comments[0]!.body).not.toContain("hunter2");
    expect(summary()).toContain("chaos.yaml:3:7");
  });
});

describe("the artifact", () => {
  test("gets a legal name that no earlier upload has", async () => {
    const second = step({ INPUT_NAME: "apps/shop: pg 17" });
    for (const each of [step({ INPUT_NAME: "apps/shop: pg 17" }), second]) await publishResult(passed(), each);
    job.enter({ ...PULL_RUN, attempt: 2 });
    await publishResult(passed(), step());
    expect(job.github.artifacts.map(({ name }) => name)).toEqual([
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
    expect(Object.keys(await job.github.filesOf(job.github.artifacts[0]!)).sort()).toEqual(
      [...REPORT_FILES, "logs/api.log"].sort(),
    );
  });

  test("expires when asked to", async () => {
    await publishResult(passed(), step({ "INPUT_RETENTION-DAYS": "3" }));
    expect((Date.parse(job.github.artifacts[0]!.expiresAt!) - Date.now()) / 86_400_000).toBeCloseTo(3, 0);
  });
});

describe("annotations", () => {
  const service_lines = [{ service: "db", file: "../compose.yaml", line: 12 }];
  const marks = (): string[] => job.log.match(/^::(error|notice|warning) title=.*?::/gm) ?? [];

  test("point at the service that was hit, from the repository's root", async () => {
    write("apps/shop/.chaos/result.json", "");
    const result = failed({ service_lines, findings: [finding({ target: "api -> db:5432" })] });
    await publishResult(result, step({ "INPUT_WORKING-DIRECTORY": "apps/shop" }));
    expect(marks()).toEqual([
      "::error title=Chaos test failed::",
      "::error title=Chaos finding 3f9c1a7e,file=apps/compose.yaml,line=12::",
      "::notice title=Chaos weakness 77aa01bc::",
    ]);
  });

  test("are errors only for what fails the gate", async () => {
    await publishResult(failed({ fail_on: "never", exit_code: 0, weaknesses: [] }), step());
    expect(marks()).toEqual(["::warning title=Chaos test failed::", "::notice title=Chaos finding 3f9c1a7e::"]);
  });

  test("stay within the ten that the runner shows", async () => {
    await publishResult(withManyFindings(300), step({ INPUT_COMMENT: "false" }));
    expect(marks().filter((mark) => mark.startsWith("::error"))).toHaveLength(10);
  });
});
