import * as fc from "fast-check";
import { expect, test } from "vitest";
import { evidenceMarkdown } from "../../src/report/evidence.ts";
import { hostileText, UNPRINTABLE } from "./hostile.ts";
import { passed } from "./results.ts";
import { scenarioReport } from "./scenario-report.ts";

const TESTING = { framework: "DORA", id: "Art. 25", description: "Testing of tools and systems" };
const NOT_RUN = { started_at: null, observed: null, timeline: null, trace: null, expectations: [] };

test("it maps each requirement to its scenarios, and says which were not tested", async () => {
  const result = passed({
    commit: { sha: "1234567".padEnd(40, "e"), dirty: true },
    scenarios: [
      scenarioReport({ requirements: [TESTING, { framework: "SOC 2", id: "CC7.5" }] }),
      scenarioReport({
        ...NOT_RUN,
        name: "cache is killed",
        outcome: "not_run",
        reason: "The time ran out.",
        requirements: [
          { framework: "dora", id: "Art. 25" },
          { framework: "DORA", id: "Art. 11" },
        ],
      }),
      scenarioReport({ name: "lists no requirement" }),
    ],
  });
  await expect(evidenceMarkdown(result)).toMatchFileSnapshot("snapshots/evidence.md");
});

test.each(["not_exercised", "unconfirmed", "aborted", "not_run"] as const)(
  "a scenario that is %s tests nothing",
  (outcome) => {
    const scenarios = [scenarioReport({ outcome, requirements: [TESTING] })];
    expect(evidenceMarkdown(passed({ scenarios }))).toContain("| **not tested** |");
  },
);

test("there is none without requirements, or for a shard", () => {
  expect(evidenceMarkdown(passed({ scenarios: [scenarioReport()] }))).toBeUndefined();
  const scenarios = [scenarioReport({ requirements: [TESTING] })];
  expect(evidenceMarkdown(passed({ scenarios, shard: { index: 1, count: 2 } }))).toBeUndefined();
});

test("the user's text adds no line, cell or tag", async () => {
  const saying = (text: string) => {
    const requirements = [{ framework: text, id: text, description: text }];
    return evidenceMarkdown(
      passed({ scenarios: [scenarioReport({ name: text, description: text, reason: text, requirements })] }),
    )!;
  };
  const cells = (page: string) => page.split("\n").map((line) => (line.startsWith("|") ? line.split("|").length : 0));
  await fc.assert(
    fc.property(hostileText, (text) => {
      const page = saying(`a ${text}`);
      expect(cells(page)).toEqual(cells(saying("a")));
      expect(page).not.toMatch(UNPRINTABLE);
      expect(page.replace(/(`+)(?!`).*?(?<!`)\1(?!`)/g, "")).not.toMatch(/[<@]/);
    }),
    { seed: 5 },
  );
});

test("a scenario that was aborted in its method is not said to have stopped before it", () => {
  const reason = 'It was aborted, because the activity "fail over" of its method failed.';
  const scenarios = [scenarioReport({ outcome: "aborted", reason, requirements: [TESTING] })];
  expect(evidenceMarkdown(passed({ scenarios }))).toContain(`Outcome: no result: aborted. It was aborted`);
});
