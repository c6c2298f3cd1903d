import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { commandOf, readWorkflow, refuseForkWithSecrets, type Workflow } from "../../src/action/workflow.ts";
import { pullRequestEvent } from "./fake-github.ts";

const folder = mkdtempSync(path.join(tmpdir(), "chaos-event-"));
afterAll(() => rmSync(folder, { recursive: true }));

function workflowOn(event: string, payload: object): Workflow {
  const file = path.join(folder, "event.json");
  writeFileSync(file, JSON.stringify(payload));
  return readWorkflow({ GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: file });
}

test.each([
  ["pull_request", pullRequestEvent(), 7],
  ["issue_comment", { issue: { number: 8, pull_request: {} } }, 8],
  ["issue_comment", { issue: { number: 9 } }, undefined],
  ["schedule", {}, undefined],
])("the pull request of %s %#", (event, payload, number) => {
  expect(workflowOn(event, payload).pullRequest?.number).toBe(number);
});

test.each([
  ["a fork", pullRequestEvent("fork/shop")],
  ["a deleted fork", { pull_request: { number: 7, head: { repo: null }, base: { repo: { full_name: "acme/shop" } } } }],
])("%s is refused under pull_request_target, and runs under pull_request", (_, payload) => {
  expect(() => refuseForkWithSecrets(workflowOn("pull_request_target", payload))).toThrow("Use the pull_request event");
  expect(() => refuseForkWithSecrets(workflowOn("pull_request", payload))).not.toThrow();
});

test("the command comes from where the Action did, if npx can name that place", () => {
  const env = { GITHUB_ACTION_REPOSITORY: "org/chaos-action", GITHUB_ACTION_REF: "v1" };
  expect(commandOf(readWorkflow(env))).toEqual(["npx", "--allow-git=root", "github:org/chaos-action#v1"]);
  expect(commandOf(readWorkflow({ ...env, GITHUB_SERVER_URL: "https://github.example.com" }))).toBeUndefined();
  expect(commandOf(readWorkflow({ GITHUB_ACTION_REPOSITORY: "", GITHUB_ACTION_REF: "" }))).toBeUndefined();
  const reusable = {
    GITHUB_ACTION_REPOSITORY: "",
    CHAOS_ACTION_REPOSITORY: "org/chaos-action",
    CHAOS_ACTION_REF: "abc",
  };
  expect(commandOf(readWorkflow(reusable))).toEqual(["npx", "--allow-git=root", "github:org/chaos-action#abc"]);
});

test("the repository's own branch runs under pull_request_target", () => {
  expect(() => refuseForkWithSecrets(workflowOn("pull_request_target", pullRequestEvent()))).not.toThrow();
});
