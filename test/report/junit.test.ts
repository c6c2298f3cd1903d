import * as fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.ts";
import type { RunHistory } from "../../src/core/run-history.ts";
import { resultJunit } from "../../src/report/junit.ts";
import { hostileText, UNPRINTABLE } from "./hostile.ts";
import { failed, neverStarted, passed, saying, trial } from "./results.ts";
import { history } from "./rich-results.ts";

type Case = Record<string, any>;

function casesOf(result: Result): Case[] {
  const xml = resultJunit(result);
  expect(XMLValidator.validate(xml)).toBe(true);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    isArray: (tag) => tag === "testsuite" || tag === "testcase",
  });
  return parser.parse(xml).testsuites.testsuite.flatMap((suite: Case) => suite.testcase);
}

const stateOf = (testCase: Case): string =>
  ["failure", "error", "skipped"].filter((tag) => tag in testCase).join() || "passed";

test("each trial is a case, and says why it failed or was skipped", () => {
  const cases = casesOf(failed());
  expect(cases.map((each) => [each.name, stateOf(each), each.failure?.["#text"] ?? each["system-out"]])).toEqual([
    ["core/db/kill", "failure", expect.stringContaining("chaos-action replay .chaos/traces/compose-42-9b1c44d0.json")],
    ["core/db/restart", "passed", undefined],
    ["core/cache/kill", "skipped", expect.stringContaining("logins may be lost with the cache")],
    ["core/cache/restart", "skipped", expect.stringContaining("It did not happen again.")],
    [
      "core/api -> cache:6379/blackhole",
      "passed",
      expect.stringContaining("Weakness: While api -> cache:6379 is silent"),
    ],
    ["core/api -> cache:6379/connection-reset", "skipped", expect.stringContaining("hit no traffic")],
    ["core/api -> db:5432/blackhole", "skipped", expect.stringContaining("Not run")],
    ["1 accept entry matches nothing in this run", "skipped", expect.stringContaining("12345678 (an old bug)")],
  ]);
});

test("a trial that passed on the base fails its case, even if it only repeats a finding", () => {
  const repeat = trial("db", "pause", "same_bug", ["3f9c1a7e"]);
  const stateAfter = (newly_failing: RunHistory["newly_failing"]) =>
    stateOf(casesOf(failed({ trial_reports: [repeat], history: history({ newly_failing }) }))[0]!);
  expect([stateAfter([]), stateAfter([{ trial: repeat.id, fingerprint: "3f9c1a7e" }])]).toEqual(["skipped", "failure"]);
});

test("a passed run has only its trials", () => {
  expect(casesOf(passed()).map(stateOf)).toEqual(["passed", "passed"]);
});

test("a score under the gate fails a case of its own", () => {
  const cases = casesOf(passed({ status: "failed", exit_code: 1, score: 4.2, reason: "The score is under 4.5." }));
  expect(cases.map(stateOf)).toEqual(["passed", "passed", "failure"]);
  expect(cases[2]!.failure).toMatchObject({
    message: "The score is under 4.5.",
    "#text": expect.stringContaining("Score 4.2/5; reached 2 of 5"),
  });
});

test("an inconclusive run is an error, with the service's log", () => {
  expect(casesOf(neverStarted())).toMatchObject([
    { error: { type: "compose_command", "#text": expect.stringContaining("Cannot find module 'pg'") } },
  ]);
});

test("the app's text adds no element", async () => {
  const tagsOf = (xml: string): string[] => xml.replace(/<!\[CDATA\[[^]*?\]\]>/g, "").match(/<[^\s>]*/g)!;
  const harmless = tagsOf(resultJunit({ ...saying("word"), status: "inconclusive" }));
  await fc.assert(
    fc.property(hostileText, (hostile) => {
      const xml = resultJunit({ ...saying(hostile), status: "inconclusive" });
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(tagsOf(xml)).toEqual(harmless);
      expect(xml).not.toMatch(UNPRINTABLE);
    }),
    { numRuns: 300, examples: [["]]> ]]> <failure/>"]] },
  );
});
