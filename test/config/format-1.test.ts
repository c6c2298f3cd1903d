import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readResult } from "../../src/config/result/file.ts";
import type { Result } from "../../src/core/result.ts";
import { resultText } from "../../src/report/text.ts";
import type { ReportOptions } from "../../src/commands/options.ts";
import { reportResults } from "../../src/commands/report.ts";
import { type Behaviour, scripted, type Setup, simulated } from "../results/simulated.ts";
import { writeRun } from "../commands/folders.ts";
import { folderWith } from "./files.ts";

/** One lost write and one hang. Format 1 gave them 3.83. */
const SCORE = 2.85;

function released() {
  const cwd = folderWith({});
  cpSync(new URL("../format-1", import.meta.url), cwd, { recursive: true });
  const read = (path: string) => readFileSync(join(cwd, path), "utf8");
  const stored = (folder: string) => JSON.parse(read(`${folder}/result.json`));
  return {
    cwd,
    read,
    stored,
    report: (dir: string, options: Partial<ReportOptions> = {}) => reportResults({ dirs: [dir], ...options }, { cwd }),
    change: (folder: string, changes: object) =>
      writeFileSync(join(cwd, folder, "result.json"), JSON.stringify({ ...stored(folder), ...changes })),
  };
}

test.each([
  ["first", SCORE],
  ["second", SCORE],
  ["scenario", 3.75],
  ["burst", 3.75],
])("%s is redrawn whole, with the score %d", async (folder, score) => {
  const { cwd, report, read, stored } = released();
  const { findings, weaknesses, trial_reports, scenarios, traces, log_files, status } = stored(folder);
  const result = await report(folder);
  expect(result).toMatchObject({ findings, weaknesses, trial_reports, scenarios, traces, log_files, status });
  expect(result).toMatchObject({ schema_version: 2, fingerprint_format: 1, score });
  expect(result.findings[0]!.blame).toEqual({ service: "store", operation: null });
  expect(read(`${folder}/report.html`)).toContain(findings[0].fingerprint);
  expect(read(`${folder}/report.html`)).not.toMatch(/There is no timeline|could not be drawn/);
  expect(readResult(cwd, `${folder}/result.json`)).toEqual(result);
  expect(await report(folder)).toEqual(result);
});

test("a dimension is no longer halved", async () => {
  const { dimensions } = await released().report("first");
  expect(dimensions.keeps_data).toEqual({ score: 2 / 3, held: 2, exercised: 3, findings: 1 });
});

test("a regression's weakness now counts, and a run with no score gets none", async () => {
  const { report, stored, change } = released();
  const { weaknesses, trial_reports } = stored("first");
  change("first", {
    weaknesses: [{ ...weaknesses[0], scored: false }],
    trial_reports: trial_reports.map((trial: object) => ({ ...trial, tier: "regression" })),
  });
  change("burst", { score: null });
  expect([(await report("first")).score, (await report("burst")).score]).toEqual([SCORE, null]);
});

test("refused hosts are shown, with no count", async () => {
  const { report, read, change } = released();
  change("first", { refused_hosts: ["mail.example.com"] });
  expect((await report("first")).refused_hosts).toEqual(["mail.example.com"]);
  expect(read("first/summary.md")).toContain("`mail.example.com` refused\n");
});

test("a run that failed on its score, with no threshold, still passes", async () => {
  const { report, change } = released();
  change("first", { fail_on: "score" });
  expect((await report("first")).status).toBe("passed");
});

describe("shards", () => {
  test("merge to what each of them found", async () => {
    const { report, stored } = released();
    const parts = [stored("shards/1"), stored("shards/2")];
    const result = await report("shards");
    expect(result).toMatchObject({ status: "failed", error: null, fingerprint_format: 1, score: SCORE });
    expect(result.findings).toMatchObject([{ fingerprint: "ee67a518", blame: { service: "store" } }]);
    expect(result.weaknesses).toMatchObject([{ kind: "hang", targets: { length: 2 }, blame: { service: "store" } }]);
    // The counts that the release's own merge gives.
    expect(result.dimensions).toMatchObject({
      recovers: { held: 3, exercised: 3, findings: 0 },
      keeps_data: { held: 2, exercised: 3, findings: 1 },
      contains: { held: 2, exercised: 2, findings: 0 },
      fails_fast: { held: 0, exercised: 2, findings: 0 },
      stays_calm: { held: 3, exercised: 3, findings: 0 },
    });
    expect(result.trials.run).toBe(parts[0].trials.run + parts[1].trials.run);
  });

  test("keep as tested only the dimensions that held", () => {
    const { results } = readResult(released().cwd, "shards/2/result.json").basis!;
    const testedBy = (id: string) => results.find((trial) => trial.id === id)!.tested;
    expect(testedBy("core / store / kill")).toEqual(["fails_fast", "contains", "stays_calm"]);
    expect(testedBy("core / front -> store:8000 / blackhole")).toEqual([
      "recovers",
      "keeps_data",
      "contains",
      "stays_calm",
    ]);
  });

  test("are not of one run with a shard of format 2", async () => {
    const { cwd, report, change } = released();
    change("shards/1", { ...readResult(cwd, "shards/1/result.json"), fingerprint_format: 2 });
    expect((await report("shards")).error!.message).toContain("differ in their format: 2 in shard 1, 1 in shard 2");
  });
});

describe("a stored comparison", () => {
  test("keeps its standings, and no other run's score", async () => {
    const result = await released().report("second");
    expect(result.history).toMatchObject({
      standings: { ee67a518: "known" },
      base: { score: null, is_whole: false },
      score_change: null,
      runs: [{ score: null, is_whole: false }, { score: SCORE }],
      score_trend: { direction: null, runs: 1 },
    });
    expect(resultText(result, { color: false })).not.toMatch(/3\.83|null/);
  });

  test("gets them back from the earlier results themselves", async () => {
    const { history } = await released().report("second", { history: "first" });
    expect(history).toMatchObject({ score_change: 0, runs: [{ score: SCORE }, { score: SCORE }], notes: [] });
  });
});

describe.each(["as it was written", "since redrawn"])("against a base %s", (state) => {
  const BUG = { breaks: "read" };
  async function compared(store: Behaviour, front: Behaviour = {}, setup: Setup = {}): Promise<Result> {
    const { cwd, report } = released();
    if (state === "since redrawn") await report("first");
    const plan = [scripted("core / store / kill", store), scripted("core / front / kill", front)];
    writeRun(cwd, "now", simulated(plan, setup, { started_at: "2100-01-01T00:00:00.000Z" }));
    return report("now", { history: "first", failOn: "new-finding" });
  }

  test("the old bug is known under its new fingerprint, and is not fixed", async () => {
    const { status, findings, history } = await compared(BUG);
    expect(findings[0]!.fingerprint).not.toBe("ee67a518");
    expect(status).toBe("passed");
    expect(Object.values(history!.standings)).toEqual(["known"]);
    expect(history).toMatchObject({ fixed: [], not_retested: [], base: { score: SCORE }, score_change: 0.9 });
  });

  test("a bug in a trial that passed is new, and the old one is fixed once its trial passes", async () => {
    const { status, history } = await compared({}, BUG);
    expect([status, ...Object.values(history!.standings)]).toEqual(["failed", "new"]);
    expect(history!.fixed).toMatchObject([{ fingerprint: "ee67a518" }]);
  });

  test("the old bug is not fixed while its trial is unconfirmed or not run", async () => {
    for (const run of [compared(BUG, {}, { rule: () => "not_reproduced" }), compared({ isNotRun: true })])
      expect((await run).history).toMatchObject({ fixed: [], not_retested: [{ fingerprint: "ee67a518" }] });
  });
});
