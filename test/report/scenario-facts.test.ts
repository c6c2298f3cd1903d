import * as fc from "fast-check";
import { XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.ts";
import type { ScenarioReport } from "../../src/core/scenario-report.ts";
import { resultHtml } from "../../src/report/html/page.ts";
import { resultJunit } from "../../src/report/junit.ts";
import { resultText } from "../../src/report/text.ts";
import { hostileText, runnerCommands, UNPRINTABLE } from "./hostile.ts";
import { passed } from "./results.ts";
import { scenarioReport } from "./scenario-report.ts";

function resultWith(changes: Partial<ScenarioReport>): Result {
  const scenario = scenarioReport(changes);
  const trial = { id: scenario.trial, target: "", fault: "", duration_s: 1, fingerprints: [] };
  return { ...passed(), scenarios: [scenario], trial_reports: [{ ...trial, tier: "scenario", outcome: "passed" }] };
}

test("the terminal and JUnit say what a scenario measured", () => {
  const result = resultWith({});
  for (const text of [resultText(result, { color: false }), resultJunit(result)]) {
    expect(text).toContain('"read order" succeeds within 8s, in slow: held 20 of 20 times, slowest 600 ms');
    expect(text).toContain("recovered in 2s; median latency +0% on the baseline; data intact");
  }
});

test("an aborted scenario is an error in JUnit", () => {
  expect(resultJunit(resultWith({ outcome: "aborted", reason: "It was aborted." }))).toContain(
    '<error message="It was aborted."',
  );
});

test("a scenario's text stays text", async () => {
  await fc.assert(
    fc.property(hostileText, (text) => {
      const result = resultWith({
        name: text,
        reason: text,
        outcome: "aborted",
        expectations: [{ claim: text, phase: text, sent: 1, broken: 1, slowest_s: 1 }],
        activities: [{ name: text, part: "method", passed: false, duration_s: 1, error: text }],
      });
      const printed = resultText(result, { color: false });
      expect([runnerCommands(printed), UNPRINTABLE.test(printed)]).toEqual([[], false]);
      expect(XMLValidator.validate(resultJunit(result))).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("the page gives no degradation where no probe measured one", () => {
  expect(resultHtml(resultWith({ probes: [] }), () => undefined)).toContain(">No probe; data intact<");
});
