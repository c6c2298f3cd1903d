import { beforeEach, expect, test } from "vitest";
import { publishProblem, publishResult } from "../../src/action/publish.ts";
import { historyOf } from "../../src/results/history.ts";
import type { Result } from "../../src/core/result.ts";
import { failed, neverStarted, passed, withManyFindings } from "../report/results.ts";
import { PULL_RUN } from "./fake-github.ts";
import { useJob } from "./job.ts";

const job = useJob();
const VISITOR = { login: "visitor", type: "User" } as const;
const step = (name: string = "weekly") => job.step({ INPUT_ISSUE: "true", INPUT_NAME: name, INPUT_ARTIFACT: "false" });
const publish = (result: Result, name?: string): Promise<void> => publishResult(result, step(name));

beforeEach(() => job.enter({ id: 1, event: "schedule", branch: "main" }));

test("one issue is opened by a failure, updated by the next, and closed by a pass", async () => {
  const { issues } = job.github;
  await publish(passed());
  expect(issues).toEqual([]);

  await publish(failed());
  expect(issues).toMatchObject([{ title: "The chaos gate is failing: weekly", state: "open", comments: [] }]);
  expect(issues[0]!.body).toMatch(/keeps failing[^]*### What to do[^]*Commit `1234567`/);

  await publish(neverStarted({ seed: 2 }));
  expect(issues).toMatchObject([{ state: "open", body: expect.stringContaining("Chaos test inconclusive") }]);
  await publishProblem('found "hunter2"', step());
  expect(JSON.stringify(issues)).not.toContain("hunter2");

  await publish(passed({ seed: 3 }));
  expect(issues).toMatchObject([{ state: "closed", state_reason: "completed" }]);
  expect(issues[0]!.comments).toEqual([
    expect.stringContaining("inconclusive, with seed 2"),
    expect.stringContaining("could not run"),
    expect.stringContaining("passed, with seed 3. Score 5/5"),
  ]);

  await publish(failed());
  expect(issues.map(({ state }) => state)).toEqual(["closed", "open"]);
  expect(job.warnings()).toEqual([]);
});

test("a pass that only missed the last run's finding says so as it closes the issue", async () => {
  await publish(failed());
  const missed = passed({ trial_reports: [] });
  await publish({ ...missed, history: historyOf(missed, { runs: [], base: failed(), whyNone: "", notes: [] }) });
  expect(job.github.issues).toMatchObject([
    { state: "closed", comments: [expect.stringContaining("Not shown to be fixed: 1 finding")] },
  ]);
});

test("each name has its own, on any page, and a copy that someone made is left alone", async () => {
  for (const name of ["shop", "forum"]) await publish(failed(), name);
  for (let count = 0; count < 120; count++) job.github.addIssue("Copy", job.github.issues[0]!.body, VISITOR);
  await publish(passed(), "shop");
  expect(job.github.issues.filter(({ state }) => state === "closed")).toMatchObject([
    { title: "The chaos gate is failing: shop" },
  ]);
});

test("300 findings and a long name fit, with the steps", async () => {
  await publish(withManyFindings(300), "long ".repeat(100));
  expect(job.github.issues).toMatchObject([{ body: expect.stringContaining("### What to do") }]);
});

test.each([
  ["a pull request", { ...PULL_RUN, id: 2 }, passed()],
  ["another branch", { id: 2, event: "workflow_dispatch", branch: "topic" }, passed()],
  [
    "a cancelled run",
    { id: 2, event: "schedule", branch: "main" },
    neverStarted({ error: { kind: "cancelled", message: "Cancelled.", evidence: [], logs: [] } }),
  ],
])("%s leaves it as it is", async (_, run, result) => {
  await publish(failed());
  const before = structuredClone(job.github.issues);
  job.enter(run);
  await publish(result);
  expect(job.github.issues).toEqual(before);
});

test("a missing permission is named", async () => {
  job.github.makeReadOnly();
  await publish(failed());
  expect(job.warnings()).toEqual([expect.stringContaining('needs "issues: write"')]);
});
