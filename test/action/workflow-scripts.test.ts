import { describe, expect, test } from "vitest";
import { learnVariables } from "../../src/commands/redact.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { folderWith } from "../config/files.ts";
import { WORKFLOW_TOKEN } from "./fake-github.ts";
import { git } from "./stack.ts";
import { runStep } from "./workflow-step.ts";

test("shards become a matrix, or an error", async () => {
  const list = (SHARDS: string) => runStep("chaos.yml", "List the shards", { SHARDS });
  expect((await list("3")).written).toBe("shards=[1,2,3]\n");
  for (const count of ["0", "-1", "2.5", "257"]) expect(await list(count)).toMatchObject({ status: 2, written: "" });
});

test.each([
  ["pull_request", {}, 0],
  ["schedule", {}, 0],
  ["workflow_run", { CAUSE: "push" }, 0],
  ["workflow_run", { CAUSE: "pull_request" }, 2],
  ["pull_request_target", {}, 2],
  ["issue_comment", { PULL_REQUEST: "pulls/7" }, 2],
])("an event about a pull request must check it out: %s %j exits %i", async (EVENT, more, status) => {
  const step = await runStep("chaos.yml", "Check the event", { EVENT, PULL_REQUEST: "", CAUSE: "", ...more });
  expect(step).toMatchObject({ status, log: status ? expect.stringContaining("Use the pull_request event") : "" });
});

describe("variables", () => {
  const set = (PLAIN: string, SECRET: string = "") =>
    runStep("chaos.yml", "Set the variables", { PLAIN, SECRET, TOKEN: WORKFLOW_TOKEN });

  test("are read as people write them, and never run", async () => {
    expect(await set("")).toEqual({ status: 0, log: "", written: "" });
    expect(await set('# A comment\r\n\r\n  A=b=c\r\nB="two words"\nC=\nD=$(exit 1) \\n <<END\n')).toEqual({
      status: 0,
      log: "",
      written: "A=b=c\nB=two words\nC=\nD=$(exit 1) \\n <<END\n",
    });
  });

  test("that are secret are masked, and the workflow's token is not passed on", async () => {
    const { log, written } = await set(`URL=https://x:${WORKFLOW_TOKEN}@example.com`, "KEY=100%0A\nEMPTY=");
    expect(written).toBe("CHAOS_SECRET_KEY=100%0A\nKEY=100%0A\nEMPTY=\n");
    expect(log).toMatch(/^::warning::URL is left unset.*\n::add-mask::100%250A\n$/);
  });

  test("that are secret stay out of the comment and the artifact, whatever their name and length", async () => {
    const { written } = await set("LEVEL=warn", "LICENCE=ab12-cd34\nSLACK_HOOK=https://example.com/T01/B02/xyz");
    const secrets = new Secrets();
    learnVariables(Object.fromEntries(written.split("\n").map((line) => line.split("="))), secrets);
    expect(secrets.mask("warn: ab12-cd34, https://example.com/T01/B02/xyz")).toBe("warn: <redacted>, <redacted>");
  });

  test("name a bad line without printing it", async () => {
    const { status, log } = await set("", "KEY=\nhunter2");
    expect(status).toBe(2);
    expect(log).toContain("Line 2 of secret-env");
    expect(log).not.toContain("hunter2");
  });
});

test("the gate does not pass on results that a failed shard did not leave", async () => {
  const check = async (SHARDS: string) => (await runStep("chaos.yml", "Check the shards' jobs", { SHARDS })).status;
  expect(await Promise.all(["success", "skipped", "failure", "cancelled"].map(check))).toEqual([0, 0, 3, 3]);
});

test("a release moves its major tag, but never back", async () => {
  const cwd = folderWith();
  git(cwd, "init", "--bare", "origin.git");
  git(cwd, "init");
  git(cwd, "remote", "add", "origin", "./origin.git");
  const release = async (TAG: string): Promise<number> => {
    git(cwd, "commit", "--allow-empty", "--message", TAG);
    git(cwd, "tag", "--annotate", "--message", TAG, TAG);
    return (await runStep("release.yml", "Move the major tag", { TAG }, cwd)).status;
  };
  const at = (tag: string): string => git(cwd, "--git-dir", "origin.git", "log", "-1", "--format=%s", tag);

  for (const tag of ["v1.9.0", "v1.10.0", "v1.9.1", "v2.0.0"]) expect(await release(tag)).toBe(0);
  expect(await release("v2.1")).toBe(1);
  expect([at("v1"), at("v2")]).toEqual(["v1.10.0", "v2.0.0"]);
});
