import fc from "fast-check";
import { expect, test } from "vitest";
import { resultMarkdown, unfinishedMarkdown } from "../../src/report/markdown.js";
import { quotedProse } from "../../src/report/quote.js";
import { hostileText } from "./hostile.js";
import { failed, neverStarted, saying, withManyFindings } from "./results.js";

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

test("the app's text adds no syntax to the report", () => {
  const report = (text: string): string =>
    resultMarkdown(saying(text), { name: text }) + unfinishedMarkdown({ name: text, problem: text });
  const harmless = syntaxOf(report("word"));
  fc.assert(
    fc.property(hostileText, (hostile) => {
      // Never blank, since a blank fact is left out along with its fence.
      const markdown = report(`${hostile}x`);
      expect(syntaxOf(markdown)).toBe(harmless);
      expect(markdown).not.toContain("<!--");
    }),
    { numRuns: 500 },
  );
});

test("300 findings with long logs fit a comment, which says what it left out and links to the rest", () => {
  const markdown = resultMarkdown(withManyFindings(300), {
    mostChars: 64_000,
    artifactUrl: "https://github.com/acme/shop/actions/runs/1/artifacts/2",
  });
  expect(markdown.length).toBeLessThanOrEqual(64_000);
  expectFoldsClosed(markdown);
  const shown = markdown.match(/Bug number \d+/g)!.length;
  expect(shown).toBeGreaterThan(50);
  expect(markdown).toContain("<summary>295 more findings</summary>");
  expect(markdown).toContain(`${300 - shown} more in \`result.json\`.`);
  expect(markdown).toMatch(/shortened to fit.*artifacts\/2/);
});

test("they all fit a job summary's 1 MiB", () => {
  const markdown = resultMarkdown(withManyFindings(300));
  expect(Buffer.byteLength(markdown)).toBeLessThan(1024 * 1024);
  expect(markdown.match(/Bug number \d+/g)).toHaveLength(300);
  expectFoldsClosed(markdown);
});

test("any limit is kept, with nothing left open and the verdict first", () => {
  const result = withManyFindings(20);
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 30_000 }), (mostChars) => {
      const markdown = resultMarkdown(result, { mostChars });
      expect(markdown.length).toBeLessThanOrEqual(mostChars);
      expect(markdown).toMatch(/^## ❌ Chaos test failed\n/);
      expectFoldsClosed(markdown);
    }),
    { numRuns: 30 },
  );
});
