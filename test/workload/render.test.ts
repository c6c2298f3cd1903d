import { readdirSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runProcess } from "../../src/workload/process.ts";
import { renderCommand, renderJson, renderText, renderUrl, TemplateError } from "../../src/workload/render.ts";
import { folderWith } from "../config/files.ts";

const scope = {
  values: { id: 7, name: "a b/c&d", tags: ["x"], next: "/next?page=2", sly: "${KEY}{id}" },
  variables: { KEY: "k{id}" },
};

describe("templates", () => {
  test.each([
    ["{id}-{tags}", '7-["x"]'],
    ["{{id}} $${KEY}", "{id} ${KEY}"],
    ['query { user(id: {id}) { name } } {"a":{"b":1}}', 'query { user(id: 7) { name } } {"a":{"b":1}}'],
    ["{sly} ${KEY}", "${KEY}{id} k{id}"],
  ])("%s gives %s", (template, text) => {
    expect(renderText(template, scope)).toBe(text);
  });

  test("a lone value keeps its type, and keys are no templates", () => {
    expect(renderJson({ "{id}": ["{id}", "#{id}", { tags: "{tags}" }, "", null] }, scope)).toEqual({
      "{id}": [7, "#7", { tags: ["x"] }, "", null],
    });
  });

  test("with no variables, a placeholder stays", () => {
    expect(renderUrl("http://a", "/{id}?key=${KEY}", { values: scope.values })).toBe("http://a/7?key=${KEY}");
  });

  test.each(["{gone}", "{constructor}", "${PATH}", "${toString}"])("%s is not there", (template) => {
    expect(() => renderText(template, scope)).toThrow(TemplateError);
  });

  test.each([
    ["items/{name}?q={name}", "http://a/v1/items/a%20b/c%26d?q=a%20b%2Fc%26d"],
    ["{next}", "http://a/v1/next?page=2"],
    ["http://b:81/{id}", "http://b:81/7"],
  ])("the path %s", (path, url) => {
    expect(renderUrl("http://a/v1", path, scope)).toBe(url);
  });

  test("any value arrives whole in a query", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (q) => {
        expect([...new URL(renderUrl("http://a", "/?q={q}", { values: { q } })).searchParams]).toEqual([["q", q]]);
      }),
      { seed: 1 },
    );
  });
});

describe("a value in a command", () => {
  // Each prints the value between < and >.
  const LINES = [
    "printf '<%s>' {v}",
    'printf %s "<{v}>"',
    "printf %s '<{v}>'",
    `printf %s "$(printf %s '<{v}>')"`,
    `: "it's" \\' ; printf '<%s>' {v}`,
    "# it's a comment\nprintf '<%s>' {v}",
    `: a#'b' $#; printf '<%s>' {v}`,
    `printf %s "$(sed "1s/^'//" <<END\n'<{v}>\nEND\n)"`,
    `: <<-'A' <<B\n\tit's\n\tA\n"\nB\nprintf '<%s>' {v}`,
    ["printf", "<%s>", "{v}"],
  ];
  const parts = [
    "'",
    '"',
    "`touch ran`",
    "$(touch ran)",
    "; touch ran;",
    "\ntouch ran\n",
    "\nEND\n",
    "\\",
    "*",
    "  ",
    "$HOME",
    "#",
    ")",
    "> ran",
    "é",
    "{v}",
  ];

  test.each(LINES.map((line) => [line]))("reaches %j whole, and is never run", async (line) => {
    const cwd = folderWith({ present: "" });
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: fc.constantFrom(...parts) }), async (v) => {
        const { command, env } = renderCommand(line, { values: { v } });
        const { stdout } = await runProcess(command, { cwd, env: { PATH: process.env.PATH, ...env } });
        expect(stdout.bytes().toString()).toBe(`<${v}>`);
        expect(readdirSync(cwd)).toEqual(["present"]);
      }),
      { seed: 1, numRuns: 12, examples: [[parts.join("")], [""]] },
    );
  });

  test("is refused where the shell would not fill it in", () => {
    expect(() => renderCommand("cat <<'END'\n{id}\nEND", scope)).toThrow(/quoted delimiter/);
  });
});
