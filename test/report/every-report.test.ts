import { describe, expect, test } from "vitest";
import type { Result } from "../../src/core/result.ts";
import { resultHtml } from "../../src/report/html/page.ts";
import { resultJunit } from "../../src/report/junit.ts";
import { commentMarkdown, resultMarkdown } from "../../src/report/markdown.ts";
import { resultText } from "../../src/report/text.ts";
import { failed, finding, trial } from "./results.ts";
import { history } from "./rich-results.ts";

const reports: [string, (result: Result) => string][] = [
  ["the terminal", (result) => resultText(result, { color: false })],
  ["the comment", commentMarkdown],
  ["the summary", resultMarkdown],
  ["junit.xml", resultJunit],
  ["report.html", (result) => resultHtml(result, () => undefined)],
];

describe.each(reports)("%s", (_, draw) => {
  const words = (result: Result) =>
    draw(result)
      .replace(/<\/?(dt|dd|p|code)>|`/g, " ")
      .replace(/\s+/g, " ");

  test("says whom each finding, weakness and unconfirmed failure blames", () => {
    for (const blame of ["api, in SELECT orders", "worker", "sessions"])
      expect(words(failed())).toContain(`Blame ${blame} `);
  });

  test("says once which accept entry matches nothing and what to do, but not for a shard", () => {
    expect(words(failed())).toMatch(/1 accept entry matches nothing.*12345678 \(an old bug\).*remove its entry/);
    expect(words(failed()).match(/12345678/g)).toHaveLength(1);
    expect(words(failed({ shard: { index: 1, count: 2 } }))).not.toContain("12345678");
  });

  test("names the trial that passed on the base, under a known finding", () => {
    const { fingerprint } = finding();
    const result = failed({
      fail_on: "new-finding",
      trial_reports: [trial("db", "kill", "finding", [fingerprint]), trial("db", "pause", "same_bug", [fingerprint])],
      history: history({
        standings: { [fingerprint]: "known" },
        newly_failing: [{ trial: "core/db/pause", fingerprint }],
      }),
    });
    expect(words(result)).toContain("Passed on the base, and failed here: core/db/pause");
  });
});
