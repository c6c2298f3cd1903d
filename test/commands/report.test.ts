import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readResult } from "../../src/config/result/file.ts";
import { UsageError } from "../../src/core/errors.ts";
import type { Result } from "../../src/core/result.ts";
import { parseShard, type ReportOptions } from "../../src/commands/options.ts";
import { reportResults } from "../../src/commands/report.ts";
import { folderWith, refusal } from "../config/files.ts";
import { DB, scripted, shardsOf, simulated } from "../results/simulated.ts";
import { neverStarted } from "../report/results.ts";
import { scenarioReport } from "../report/scenario-report.ts";
import { writeRun } from "./folders.ts";

const [A, B, C] = ["core / api / kill", "core / db / kill", `core / ${DB} / blackhole`] as const;
const CLEAN = [scripted(A), scripted(B), scripted(C)];
const BUGGY = [scripted(A), scripted(B, { breaks: "list" }), scripted(C, { breaks: "list" })];

function workspace(runs: Record<string, Result>, files = {}) {
  const cwd = folderWith(files);
  for (const [folder, result] of Object.entries(runs)) writeRun(cwd, folder, result);
  const report = (dirs: string[], options: Partial<ReportOptions> = {}) => reportResults({ dirs, ...options }, { cwd });
  const refused = (dirs: string[], options?: Partial<ReportOptions>) =>
    report(dirs, options).then(
      () => "It was accepted.",
      (error: Error) => (error instanceof UsageError ? error.message : Promise.reject(error)),
    );
  return { cwd, report, refused, read: (path: string) => readFileSync(join(cwd, path), "utf8") };
}

function sharded(plan = BUGGY, root = "shards") {
  const [one, two] = shardsOf(plan, [[A, C], [B]]).map((shard) => ({ ...shard, compose_files: ["ci compose.yaml"] }));
  return { [`${root}/1`]: one!, [`${root}/2`]: two! };
}

describe("shards", () => {
  test("become one folder, with every trace, the logs of the trace that is shown, and commands that point into it", async () => {
    const { cwd, report, read } = workspace(sharded());
    const result = await report(["shards"], { out: "all of it" });
    const { trace, fingerprint, replay_command } = result.findings[0]!;
    expect(readResult(cwd, "all of it/result.json")).toEqual(result);
    expect(readdirSync(join(cwd, "all of it/traces"))).toHaveLength(2);
    expect(read(`all of it/logs/${fingerprint}-api.log`)).toBe("shards/2");
    expect(replay_command).toBe(`chaos-action replay 'all of it/${trace}' --file 'ci compose.yaml'`);
    expect(read("all of it/junit.xml")).toContain('failures="2"');
  });

  test("may lie inside the output folder, where a second merge replaces the first", async () => {
    const { cwd, report } = workspace(sharded(CLEAN, ".chaos"));
    expect((await report([".chaos"])).status).toBe("passed");
    for (const [folder, result] of Object.entries(sharded(BUGGY, ".chaos"))) writeRun(cwd, folder, result);
    expect((await report([".chaos"])).status).toBe("failed");
  });

  test.each([
    ["is gone", (file: string) => rmSync(file), "shards/2: there is no result.json here"],
    ["is cut off", (file: string) => writeFileSync(file, '{ "schema_version": 1,'), "the result is cut off at line 1"],
  ])("are inconclusive if one's result %s", async (_, spoil, evidence) => {
    const { cwd, report } = workspace(sharded(CLEAN));
    spoil(join(cwd, "shards/2/result.json"));
    expect(await report(["shards/1", "shards/2"])).toMatchObject({
      exit_code: 3,
      reason: "Shard 2 of 2 is missing.",
      error: { evidence: [expect.stringContaining(evidence)] },
    });
  });

  test("are not merged with a whole run, or over one of themselves", async () => {
    const { refused } = workspace({ ...sharded(), whole: simulated(CLEAN) });
    expect(await refused(["shards", "whole"])).toContain("whole/result.json is a whole run");
    expect(await refused(["shards"], { out: "shards/1" })).toContain("shards/1 holds a shard");
    expect(await refused(["nowhere"])).toBe("nowhere: there is no result.json here. Name the output folder of a run.");
  });

  test.each(["0/2", "3/2", "1", "1/0", "1/257", "a/b", "1.5/2"])("cannot be %s", (text) => {
    expect(refusal(() => parseShard("--shard", text))).toContain("--shard: expected I/N");
  });
});

describe("one run", () => {
  test("is redrawn where it is, under its own gate unless another is given", async () => {
    const { report, read } = workspace({ run: simulated(BUGGY, {}, { fail_on: "score", min_score: 3.5 }) });
    expect((await report(["run"])).status).toBe("passed");
    expect((await report(["run"], { minScore: 4.5 })).status).toBe("failed");
    expect(read("run/summary.md")).toContain("under min-score 4.5");
  });

  test("gets an evidence document if a scenario lists requirements, and never keeps another run's", async () => {
    const scenarios = [scenarioReport({ requirements: [{ framework: "NIS2", id: "Art. 21" }], trace: null })];
    const { cwd, report, read } = workspace({ with: simulated(CLEAN, {}, { scenarios }), without: simulated(CLEAN) });
    await report(["with"], { out: "out" });
    expect(read("out/evidence.md")).toContain("Art. 21");
    await report(["without"], { out: "out" });
    expect(existsSync(join(cwd, "out/evidence.md"))).toBe(false);
  });

  test("from before shards and history opens, and serves as a base", async () => {
    const { cwd, report } = workspace({ now: simulated(CLEAN, {}, { started_at: "2100-01-01T00:00:00.000Z" }) });
    cpSync(new URL("first-result.json", import.meta.url), join(cwd, "old/result.json"));
    const old = await report(["old"], { out: "out" });
    expect(old).toMatchObject({
      status: "failed",
      commit: null,
      score: 3.75,
      score_ratio: 0.75,
      findings: [{ target: "app" }],
    });
    expect((await report(["now"], { history: "old" })).history).toMatchObject({ score_change: 1.25, notes: [] });
  });
});

describe("outside hosts", () => {
  const mail = { host: "mail.example.com", outcome: "refused", connections: 2 } as const;
  const reached = { ...mail, outcome: "reached", connections: 1 } as const;

  test("are summed over the shards, for each outcome, and are in each page", async () => {
    const [one, two] = shardsOf(CLEAN, [[A, C], [B]]);
    const { report, read } = workspace({
      "shards/1": { ...one!, outside_hosts: [mail] },
      "shards/2": { ...two!, outside_hosts: [mail, reached] },
    });
    expect(await report(["shards"])).toMatchObject({
      outside_hosts: [reached, { ...mail, connections: 4 }],
      refused_hosts: [mail.host],
    });
    for (const page of ["summary.md", "report.html"])
      expect(read(`.chaos/${page}`)).toMatch(/boot_hosts[^]*reached, 1 connection\b[^]*refused, 4 connections/);
  });
});

describe("a result from an artifact", () => {
  test.each([
    "../secret.json",
    "/tmp/secret.json",
    "traces/../../secret.json",
    "traces\\..\\secret.json",
    "result.json",
  ])("may not name %s", async (path) => {
    const { refused } = workspace({}, { "run/result.json": JSON.stringify({ ...simulated(CLEAN), traces: [path] }) });
    expect(await refused(["run"])).toBe("run/result.json  traces[0]: expected a .json file directly in traces/.");
  });

  test.each(["file", "folder"])("may not have a link for a %s", async (kind) => {
    const result = simulated(BUGGY);
    const { cwd, refused } = workspace({ run: result, elsewhere: result });
    const path = kind === "file" ? result.log_files[0]! : "logs";
    rmSync(join(cwd, "run", path), { recursive: true });
    symlinkSync(join(cwd, "elsewhere", path), join(cwd, "run", path));
    expect(await refused(["run"], { out: "out" })).toContain(`run/${path}: this is a link`);
    expect(existsSync(join(cwd, "out"))).toBe(false);
  });

  test("that lacks a trace says so", async () => {
    const result = simulated(BUGGY);
    const { cwd, report } = workspace({ run: result });
    rmSync(join(cwd, "run/traces"), { recursive: true });
    expect(await report(["run"])).toMatchObject({ traces: [], notes: [expect.stringContaining(result.traces[0]!)] });
  });

  test.each([
    [{ schema_version: "1" }, 'run/result.json  schema_version: "1" is text. Write 1, with no quotes.'],
    [{ schema_version: 3 }, "run/result.json  schema_version: 3 is not allowed here."],
    [{ ...simulated(CLEAN), score: "5" }, 'run/result.json  score: expected a number, found "5".'],
    [{ ...simulated(CLEAN), shard: { index: 1, count: 1 } }, "run/result.json  basis: missing"],
  ])("is refused if it is not ours (%#)", async (value, message) => {
    expect(await workspace({}, { "run/result.json": JSON.stringify(value) }).refused(["run"])).toContain(message);
  });
});

describe("history", () => {
  const on = (day: number, result: Result): Result => ({ ...result, started_at: `2027-01-0${day}T04:00:00.000Z` });

  test("has for its base the newest earlier run that tested something, whatever the folders are called", async () => {
    const { report } = workspace(
      {
        "past/z": on(1, simulated(BUGGY)),
        "past/a/deep/down": on(2, simulated(CLEAN)),
        "past/a copy": on(2, simulated(CLEAN)),
        "past/broken stack": on(3, neverStarted()),
        "past/shard": on(4, sharded()["shards/1"]!),
        "past/itself": on(5, simulated(BUGGY)),
        "past/later": on(6, simulated(BUGGY)),
        now: on(5, simulated(BUGGY)),
      },
      { "past/damaged/result.json": "{" },
    );
    const { reason, history } = await report(["now"], { history: "past", failOn: "new-finding" });
    expect(reason).toBe("1 new finding, confirmed by replay.");
    expect(history!.runs.map(({ started_at }) => started_at.slice(8, 10))).toEqual(["01", "02", "05"]);
    expect(history!.notes).toEqual([
      expect.stringContaining("past/damaged/result.json"),
      expect.stringContaining("1 shard"),
    ]);
    // A redraw keeps the comparison.
    expect((await report(["now"])).history).toEqual(history);
  });

  test("counts a run of one scenario, but takes neither its score nor its trials", async () => {
    const triage = simulated([scripted("scenario / db / slow")], {}, { only_scenarios: ["slow"] });
    const { report } = workspace({
      "past/1": on(1, simulated(CLEAN)),
      "past/2": on(2, triage),
      now: on(3, simulated(BUGGY)),
    });
    expect(await report(["now"], { history: "past", failOn: "new-finding" })).toMatchObject({
      status: "failed",
      history: { runs: { length: 3 }, score_trend: { runs: 2 } },
    });
  });

  test("passes over a run whose trials are damaged", async () => {
    const damaged = JSON.stringify({ ...on(2, simulated(CLEAN)), trial_reports: [{}] });
    const { report } = workspace(
      { "past/1": on(1, simulated(BUGGY)), now: on(3, simulated(BUGGY)) },
      { "past/2/result.json": damaged },
    );
    const { history } = await report(["now"], { history: "past" });
    expect(history).toMatchObject({ base: { findings: 1 }, notes: [expect.stringContaining("past/2/result.json")] });
  });

  test.each<[Partial<ReportOptions>, string]>([
    [{ history: "past" }, "There is no result.json in past."],
    [{ history: "past", whyNoHistory: "The artifacts have expired." }, "The artifacts have expired."],
    [{ failOn: "new-finding" }, "No earlier results were given: name their folder with --history."],
  ])("says why there is none, given %j", async (options, why) => {
    const result = await workspace({ now: simulated(BUGGY) }).report(["now"], options);
    expect(result).toMatchObject({ exit_code: 1, history: { why_no_base: why } });
  });
});
