import * as fc from "fast-check";
import { expect, test } from "vitest";
import { commentMarkdown, resultMarkdown, unfinishedMarkdown } from "../../src/report/markdown.ts";
import { quotedProse } from "../../src/report/quote.ts";
import { hostileText } from "./hostile.ts";
import { failed, finding, neverStarted, passed, withManyFindings } from "./results.ts";
import { compared, history, sayingEverywhere, wide } from "./rich-results.ts";

const ARTIFACT = {
  artifactUrl: "https://github.com/acme/shop/actions/runs/1/artifacts/2",
  download: "gh run download 1 --name chaos --dir .chaos",
};

/** What GitHub is left to interpret, by CommonMark's rules for fences and code spans. An unclosed one stays in. */
function outsideCode(markdown: string): string {
  return markdown
    .replace(/^(`{3,})\w*\n[^]*?^ {0,3}\1`*[ \t]*$/gm, "")
    .replace(/(?<![`\\])(`+)(?!`)[^\n]*?(?<!`)\1(?!`)/g, " ");
}

/** Every character that can start Markdown, HTML, a mention or a link, in order. */
function syntaxOf(markdown: string): string {
  return (
    outsideCode(markdown).match(
      /[`*~<#@[\]\\|$&]|(?<!-)>|(?<![\p{L}\p{M}\p{N}])_|:\/\/|:\w+:|www\.|GH-\d|^\d+[.)]|^-(?!>)/gmu,
    ) ?? []
  ).join("");
}

/** What a reader sees before opening anything. */
function unfolded(markdown: string): string {
  let depth = 0;
  return markdown
    .split("\n")
    .filter((line) => (line.startsWith("<details>") ? depth++ : line === "</details>" ? depth-- : depth) === 0)
    .join("\n");
}

function expectFoldsClosed(markdown: string): void {
  let depth = 0;
  for (const tag of outsideCode(markdown).match(/<\/?details>/g) ?? []) {
    depth += tag === "<details>" ? 1 : -1;
    expect(depth).toBeGreaterThanOrEqual(0);
  }
  expect(depth).toBe(0);
  expect(outsideCode(markdown)).not.toContain("`");
}

test("a failed run", async () => {
  const markdown = resultMarkdown(failed(), {
    name: "shop",
    artifactUrl: "https://github.com/acme/shop/actions/runs/1/artifacts/2",
  });
  await expect(markdown).toMatchFileSnapshot("snapshots/failed.md");
});

test("a pull request's comment", async () => {
  await expect(commentMarkdown(compared(), { name: "shop", ...ARTIFACT })).toMatchFileSnapshot("snapshots/comment.md");
});

test("only what is new, what is fixed and an idle accept entry stand in the open", () => {
  const seen = unfolded(commentMarkdown(compared(), ARTIFACT));
  expect(seen.match(/^#### .*/gm)).toEqual([
    "#### New: When a reply from payments is lost, somebody pays twice",
    "#### ✅ Fixed since the base",
    "#### 1 accept entry matches nothing in this run",
  ]);
  expect(seen).toContain("**Score 3.47/5, down 0.82 from the base's 4.29**");
  expect(seen).toContain(`${ARTIFACT.download}\nchaos-action replay`);
  expect(seen).toContain("2 more findings: 1 known, 1 not compared");
  expect(seen).not.toContain("|");
});

test("a push that mends the pull request's own bug is told so", () => {
  const comment = commentMarkdown(passed(), { lastPush: { sha: "abc1234def", fixed: [finding()] } });
  expect(unfolded(comment)).toContain("#### ✅ Fixed since `abc1234`\n\n- After db is killed");
});

test("a known finding is folded away, unless it is why the run failed", () => {
  const known = { findings: [finding()], history: history({ standings: { "3f9c1a7e": "known" } }) };
  expect(unfolded(commentMarkdown(compared({ ...known, status: "passed" })))).not.toContain("#### Known");
  expect(unfolded(commentMarkdown(compared({ ...known, fail_on: "finding" })))).toContain("#### Known");
});

test("with no base, a line in the open says why every finding is new", () => {
  const past = history({ base: null, score_change: null, why_no_base: "No earlier result was found.", fixed: [] });
  const seen = unfolded(commentMarkdown(failed({ history: past })));
  expect(seen).toContain("No earlier result was found. With no base, every finding is new.");
  expect(seen).toContain("#### New: After db");
});

test("the summary adds the map and the coverage, and opens the scenarios and the history", () => {
  const summary = resultMarkdown(compared());
  for (const part of ["```mermaid", "<summary>Coverage"]) {
    expect(summary).toContain(part);
    expect(commentMarkdown(compared())).not.toContain(part);
  }
  expect(unfolded(summary)).toContain("| slow database | ✓ passed | 2s | 1 of 2 right | Every expectation held. |");
  expect(unfolded(summary)).toMatch(/### History: degrading over 7 runs[^]*6 of 8 estimates held/);
});

test("a stack that never came up", async () => {
  await expect(resultMarkdown(neverStarted())).toMatchFileSnapshot("snapshots/never-started.md");
});

test.each([
  [
    'After api -> db:5432 is reset, "GET /orders" answers 500 (3.5s).',
    'After api -> db:5432 is reset, "GET /orders" answers 500 (3.5s).',
  ],
  ["ask @octocat about #12 or GH-7", "ask `@octocat` about `#12` or `GH-7`"],
  ["see www.example.com https://example.com :tada:", "see `www.example.com https://example.com :tada:`"],
  ["1. a `b` c", "`1.` a `` `b` `` c"],
  ["line\n# heading", "line `#` heading"],
])("the prose %j is written %j", (text, markdown) => {
  expect(quotedProse(text)).toBe(markdown);
});

test("the app's text adds no syntax to the report", async () => {
  const report = (text: string): string =>
    [resultMarkdown, commentMarkdown]
      .map((draw) =>
        draw(sayingEverywhere(text), {
          name: text,
          download: text,
          lastPush: { sha: `x${text}`, fixed: [finding({ title: text })] },
        }),
      )
      .join("") + unfinishedMarkdown({ name: text, problem: text });
  const harmless = syntaxOf(report("word"));
  await fc.assert(
    fc.property(hostileText, (hostile) => {
      // Never blank, since a blank fact is left out along with its fence.
      const markdown = report(`${hostile}x`);
      expect(syntaxOf(markdown)).toBe(harmless);
      expect(markdown).not.toContain("<!--");
    }),
    { numRuns: 300, seed: 1 },
  );
});

test("300 findings with long logs fit a comment, which says what it left out and links to the rest", () => {
  const markdown = commentMarkdown(withManyFindings(300), ARTIFACT);
  expect(markdown.length).toBeLessThanOrEqual(65_536);
  expectFoldsClosed(markdown);
  const shown = markdown.match(/Bug number \d+/g)!.length;
  expect(shown).toBeGreaterThan(50);
  expect(markdown).toContain("<summary>295 more findings</summary>");
  expect(markdown).toContain(`${300 - shown} more in \`result.json\`.`);
  expect(markdown).toMatch(/shortened to fit.*artifacts\/2/);
});

test("they all fit a job summary's 1 MiB, beside 50 services and 5,000 trials", () => {
  const markdown = resultMarkdown({ ...wide(50, 5000), findings: withManyFindings(300).findings }, ARTIFACT);
  expect(Buffer.byteLength(markdown)).toBeLessThan(1024 * 1024);
  expect(markdown.match(/Bug number \d+/g)).toHaveLength(300);
  expect(markdown).toContain("```mermaid");
  expectFoldsClosed(markdown);
});

test("any limit is kept, with nothing left open and the verdict first", async () => {
  const findings = Array.from({ length: 20 }, (_, index) => finding({ fingerprint: `f${index}` }));
  const result = compared({ findings });
  await fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 30_000 }),
      fc.constantFrom(resultMarkdown, commentMarkdown),
      (mostChars, draw) => {
        const markdown = draw(result, { mostChars });
        expect(markdown.length).toBeLessThanOrEqual(mostChars);
        expect(markdown).toMatch(/^## ❌ Chaos test failed\n/);
        expectFoldsClosed(markdown);
      },
    ),
    { numRuns: 60, seed: 1 },
  );
});
