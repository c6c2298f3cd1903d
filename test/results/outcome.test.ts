import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.ts";
import { DB, fingerprintOfBug, scripted, simulated } from "./simulated.ts";

const outcomes = ({ trial_reports }: Result) => trial_reports.map(({ outcome }) => outcome);
const [CLEAN, BROKEN] = [scripted("core / api / kill"), scripted("core / db / kill", { breaks: "list" })];

test("each trial is counted as what came of it, and only those that hit something earn score", () => {
  const result = simulated([
    CLEAN,
    scripted("core / cache / kill", { hitsNothing: true }),
    scripted("core / db / kill", { isNotRun: true }),
  ]);
  expect(outcomes(result)).toEqual(["passed", "not_exercised", "not_run"]);
  expect(result).toMatchObject({
    score: 5,
    score_ratio: 1,
    trials: { planned: 3, run: 2, not_exercised: 1 },
    faults_injected: 1,
    reach: { services: 3, services_reached: 1 },
    dimensions: { recovers: { held: 1, exercised: 1 } },
  });
});

test("a bug that two core trials show is one finding, against both targets", () => {
  const result = simulated([CLEAN, BROKEN, scripted(`core / ${DB} / blackhole`, { breaks: "list" })]);
  expect(result.findings).toMatchObject([{ target: "db", targets: ["db", DB] }]);
  expect(outcomes(result)).toEqual(["passed", "finding", "finding"]);
  expect([result.score, result.score_ratio]).toEqual([3.75, 0.75]);
  expect(result.dimensions.recovers).toEqual({ score: 1 / 3, held: 1, exercised: 3, findings: 1 });
});

test("a trial that is cut short as a known bug says so, and adds no target", () => {
  const result = simulated([CLEAN, BROKEN, scripted(`timed / ${DB} / lose-reply`, { breaks: "list" })]);
  expect(outcomes(result)).toEqual(["passed", "finding", "same_bug"]);
  expect(result.findings).toMatchObject([{ targets: ["db"] }]);
  expect(result.unconfirmed).toEqual([]);
});

test("a trial that only met what an earlier fault left is not blamed, and the surer trace is kept", () => {
  const next = scripted("core / cache / kill", { breaks: "list", brokenBy: ["db", "api"], reproduced: 1 });
  for (const plan of [
    [CLEAN, BROKEN, next],
    [CLEAN, next, BROKEN],
  ])
    expect(simulated(plan).findings).toMatchObject([{ targets: ["db"], replay: { reproduced: 3 } }]);
});

test("findings that fail in the same way stay apart, each with its own blame", () => {
  const plan = [
    BROKEN,
    scripted("core / cache / kill", { breaks: "list" }),
    scripted("core / worker / kill", { breaks: "add" }),
  ];
  expect(simulated(plan).findings.map(({ target, blame, evidence }) => [target, blame.service, ...evidence])).toEqual([
    ["db", "api", "list answered 500"],
    ["cache", "api", "list answered 500"],
    ["worker", "worker", "add answered 500"],
  ]);
});

test("if replay does not confirm that bug, its trials are all unconfirmed, and no evidence either way", () => {
  const plan = [CLEAN, BROKEN, scripted(`timed / ${DB} / lose-reply`, { breaks: "list" })];
  const result = simulated(plan, { rule: () => "not_reproduced" });
  expect(outcomes(result)).toEqual(["passed", "unconfirmed", "unconfirmed"]);
  expect(result).toMatchObject({ findings: [], unconfirmed: [{ why: "not_reproduced" }], score: 5 });
  expect(result.dimensions.recovers.exercised).toBe(1);
});

test("a finding counts from any tier, and a weakness or a pass from essential trials alone", () => {
  const result = simulated([
    CLEAN,
    scripted("single / cache / kill"),
    scripted("single / cache / pause", { weakness: ["hang", "list"] }),
    scripted("single / db / kill", { breaks: "list" }),
  ]);
  expect(result).toMatchObject({ score: 3.75, weaknesses: [{ scored: false }] });
  expect(result.dimensions.fails_fast).toMatchObject({ score: 1, exercised: 1 });
  expect(result.dimensions.recovers).toMatchObject({ held: 1, exercised: 2, findings: 1 });
});

test.each(["core", "scenario", "regression"])("a %s weakness lowers the score and its own dimension", (tier) => {
  const result = simulated([CLEAN, scripted(`${tier} / db / pause`, { weakness: ["hang", "list"] })]);
  expect(result).toMatchObject({ score: 4.75, status: "passed", dimensions: { fails_fast: { score: 0.5 } } });
});

test("what is accepted is listed, and neither holds nor fails", () => {
  const result = simulated([CLEAN, BROKEN], { accept: [fingerprintOfBug(BROKEN), "abcdef12"] });
  expect(outcomes(result)).toEqual(["passed", "accepted"]);
  expect(result.accepted.map(({ title }) => title)).toEqual([
    'When db is killed, "list" keeps failing after the heal.',
    null,
  ]);
  expect(result).toMatchObject({ findings: [], score: 5, dimensions: { recovers: { held: 1, exercised: 1 } } });
});
