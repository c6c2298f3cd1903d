import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { fetchHistory, recordHistory } from "../../src/action/history.ts";
import { publishResult } from "../../src/action/publish.ts";
import { readPast } from "../../src/commands/past.ts";
import { neverStarted, passed } from "../report/results.ts";
import type { FakeRun } from "./fake-artifacts.ts";
import { PULL_RUN } from "./fake-github.ts";
import { useJob } from "./job.ts";

const job = useJob();
const push = (id: number): FakeRun => ({ id, event: "push", branch: "main" });
const WEEKLY: FakeRun = { id: 99, event: "schedule", branch: "main" };
const NEVER = new AbortController().signal;

/** Uploads under the history's name, whatever the run. */
async function leave(run: FakeRun, { name = "", text = `of ${run.id}` } = {}): Promise<void> {
  job.enter(run);
  job.write(".chaos/result.json", text);
  await recordHistory(job.step({ INPUT_NAME: name }));
}

async function fetchedBy(run: FakeRun, name: string = ""): Promise<string[]> {
  job.enter(run);
  const { history } = await fetchHistory(job.step({ INPUT_NAME: name }), NEVER);
  return readdirSync(history!)
    .toSorted((a, b) => Number(a) - Number(b))
    .map((folder) => readFileSync(path.join(history!, folder, "result.json"), "utf8"));
}

test.each<[string, FakeRun, boolean]>([
  ["a push to the default branch", push(1), true],
  ["a schedule", WEEKLY, true],
  ["a dispatch on another branch", { id: 1, event: "workflow_dispatch", branch: "topic" }, false],
  ["a pull request", PULL_RUN, false],
  ["pull_request_target", { id: 1, event: "pull_request_target", branch: "main" }, false],
])("whether a run leaves its result: %s", async (_, run, isLeft) => {
  job.enter({ ...run, attempt: 2 });
  await publishResult(passed(), job.step());
  expect(job.github.artifacts.some(({ name }) => name.endsWith("-history"))).toBe(isLeft);
});

test("a run that tested nothing leaves no result to compare with", async () => {
  job.enter(push(1));
  await publishResult(neverStarted(), job.step());
  expect(job.github.artifacts.map(({ name }) => name)).toEqual(["chaos"]);
});

test.each<[string, Omit<FakeRun, "id">]>([
  ["a pull request", { event: "pull_request", branch: "topic" }],
  ["a pull request from a fork's main", { event: "pull_request", branch: "main", fromFork: true }],
  ["a pull request from our main", { event: "pull_request", branch: "main" }],
  ["pull_request_target", { event: "pull_request_target", branch: "main" }],
  ["workflow_run", { event: "workflow_run", branch: "main" }],
  ["issue_comment", { event: "issue_comment", branch: "main" }],
  ["a push to another branch", { event: "push", branch: "topic" }],
  ["a push in a fork", { event: "push", branch: "main", fromFork: true }],
])("an artifact from %s is never even downloaded", async (_, run) => {
  await leave(push(1));
  await leave({ id: 2, ...run });
  expect(await fetchedBy(PULL_RUN)).toEqual(["of 1"]);
  expect(job.github.routes.filter((route) => route.endsWith("/zip"))).toHaveLength(1);
});

test("a pull request gets the last attempt of the last run before its own", async () => {
  await leave(push(2));
  await leave({ ...push(2), attempt: 2 }, { text: "again" });
  await leave(push(1));
  await leave(push(100));
  expect(await fetchedBy(PULL_RUN)).toEqual(["again"]);
});

test("an earlier run is the base though its test began after the shards', as when it was queued or re-run", async () => {
  await leave(push(1), { text: JSON.stringify(passed({ started_at: "2027-01-02T12:05:00.000Z" })) });
  job.enter(PULL_RUN);
  const past = readPast(await fetchHistory(job.step(), NEVER), job.at("."), "2027-01-02T12:00:00.000Z");
  expect(past).toMatchObject({ base: { score: passed().score } });
});

test("a weekly run gets the last twelve of its own name that have not expired", async () => {
  for (let id = 1; id <= 14; id++) await leave({ ...WEEKLY, id }, { name: "a/b" });
  job.github.artifacts.at(-1)!.expired = true;
  for (const name of ["", "a b"]) await leave(push(20), { name });
  expect(await fetchedBy(WEEKLY, "a/b")).toEqual(Array.from({ length: 12 }, (_, index) => `of ${index + 2}`));
  expect(job.warnings()).toEqual([]);
});

test("a result that is too large or damaged is skipped, with a warning", async () => {
  await leave(push(1));
  await leave(push(2), { text: " ".repeat(65 * 2 ** 20) });
  for (const id of [3, 4, 5]) await leave(push(id), { text: randomBytes(999).toString("hex") });
  const [large, cut, other] = job.github.artifacts.slice(2);
  large!.blocks.push(Buffer.alloc(8 * 2 ** 20));
  cut!.blocks = [cut!.blocks[0]!.subarray(0, 500)];
  other!.blocks = [Buffer.from("<html>This is no zip.</html>")];
  expect(await fetchedBy(PULL_RUN)).toEqual(["of 1"]);
  expect(job.warnings()).toEqual([
    "Skipped the result of run 5: it holds no whole result.json.",
    "Skipped the result of run 4: it holds no whole result.json.",
    "Skipped the result of run 3: it is larger than the limit of 8 MiB.",
    "Skipped the result of run 2: its result.json is larger than the limit of 64 MiB.",
  ]);
});

test("a cancel ends the wait for a silent server", async () => {
  job.github.trouble = { on: /actions/, reply: "silence" };
  const { whyNoHistory } = await fetchHistory(job.step(), AbortSignal.timeout(200));
  expect(whyNoHistory).toContain("could not be fetched");
});

test("history: false asks for nothing", async () => {
  expect(await fetchHistory(job.step({ INPUT_HISTORY: "false" }), NEVER)).toEqual({});
  expect(job.github.routes).toEqual([]);
});

describe("a base that is still running", () => {
  const running = (id: number): FakeRun => ({ ...push(id), status: "in_progress" });

  async function baseOfPull(mostMs: number, failOn: string = "new-finding"): Promise<string[]> {
    job.enter(PULL_RUN);
    const { history } = await fetchHistory(job.step({ "INPUT_FAIL-ON": failOn }), NEVER, { pollMs: 20, mostMs });
    return readdirSync(history!);
  }

  test("is waited for until it leaves its result, though its other jobs go on", async () => {
    await leave(push(1));
    job.enter(running(2));
    const base = baseOfPull(20_000);
    await vi.waitFor(() => expect(job.log).toContain("Waiting for run 2 "), 10_000);
    await leave(running(2));
    expect(await base).toEqual(["2"]);
    expect(job.warnings()).toEqual([]);
  });

  test("is given up on in the end, with a warning", async () => {
    await leave(push(1));
    job.enter(running(2));
    expect(await baseOfPull(50)).toEqual(["1"]);
    expect(job.warnings()).toEqual([expect.stringContaining("Run 2 has no result yet")]);
  });

  test.each<[string, FakeRun, string]>([
    ["the gate does not depend on it", running(3), "finding"],
    ["it began after ours", running(100), "new-finding"],
    ["a later run has left its result", running(1), "new-finding"],
    ["it is queued", { ...push(3), status: "queued" }, "new-finding"],
    ["it is a fork's pull request from its own main", { ...running(3), event: "pull_request" }, "new-finding"],
  ])("is not waited for if %s", async (_, run, failOn) => {
    await leave(push(2));
    job.enter(run);
    expect(await baseOfPull(50, failOn)).toEqual(["2"]);
    expect(job.log).not.toContain("Waiting");
  });
});
