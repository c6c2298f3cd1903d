import { expect, test } from "vitest";
import { jsonPath } from "../../src/core/json-path.ts";
import { pythonPattern } from "../../src/core/tolerance.ts";

const VALUE = {
  ok: true,
  none: null,
  "a-b": 1,
  jobs: [
    { id: 1, state: "done", tags: ["x"] },
    { id: 2, state: "stuck", tags: [] },
    { id: 3, state: "done", next: { id: 4 } },
  ],
};

// The matches are what the jsonpath2 library itself gives.
test.each([
  ["$.ok", [true]],
  ["$.none", [null]],
  ["$.gone", []],
  ['$["a-b"]', [1]],
  ["$.jobs[*].id", [1, 2, 3]],
  ["$.jobs.*.state", ["done", "stuck", "done"]],
  ["$.jobs[-1].id", [3]],
  ["$.jobs[0,2].id", [1, 3]],
  ["$.jobs[1:].id", [2, 3]],
  ["$.jobs[:-1].id", [1, 2]],
  ["$.jobs[7]", []],
  ["$..id", [1, 2, 3, 4]],
  ['$..["state"]', ["done", "stuck", "done"]],
  ["$.jobs.length()", [3]],
  ["$.jobs[0].keys()", [["id", "state", "tags"]]],
  ["$.jobs[2].next.values()", [[4]]],
  ["$.jobs[?(@.id)]", []],
  ["$[?(@.ok = true)].none", [null]],
  ['$.jobs[*][?(@.state="done")].id', [1, 3]],
  ['$.jobs[*][?(@.state != "done")].id', [2]],
  ["$.jobs[*][?(@.id >= 2)].id", [2, 3]],
  ["$.jobs[*][?(@.id < 2.5 and not @.tags[0])].id", [2]],
  ['$.jobs[*][?(@.id = 1 or @.id = 2 and @.state = "stuck")].id', [2]],
  ['$.jobs[*][?(@.id = 1 or (@.id = 2 and @.state = "stuck"))].id', [1, 2]],
  ['$.jobs[*][?(@.tags contains "x")].id', [1]],
  ['$.jobs[*][?(@.state contains "uc")].id', [2]],
  ['$.jobs[*][?(@.id = $["a-b"])].id', [1]],
  ['$.jobs[*][?(@.state > "a")].id', []],
  ["$.jobs[*][?(2 < @.id)].id", [3]],
])("%s matches %j", (path, matches) => {
  expect(jsonPath(path)(VALUE)).toEqual(matches);
});

test.each([
  ["jobs", "expected $ at character 1"],
  ["$.jobs[", "at character 8"],
  ["$.jobs[?(@.id ~ 1)]", "expected ) at character 15"],
  ["$.jobs.entries()", "at character 15"],
])("%s is refused", (path, message) => {
  expect(() => jsonPath(path)).toThrow(message);
});

// And these are what Python's re.search gives.
test.each([
  ["^ok$", "ok\n", true],
  ["^ok$", "ok\nno", false],
  ["\\Aok\\Z", "ok\n", false],
  ["\\Aok\\Z", "ok", true],
  ["(?i)^OK", "ok", true],
  ["(?m)^b$", "a\nb\nc", true],
  ["(?s)a.b", "a\nb", true],
  ["(?P<d>\\d)-(?P=d)", "1-1", true],
  ["^a{,2}$", "aa", true],
  ["[$]\\$", "$$", true],
  ["[]x]", "]", true],
])("the pattern %s, in %j, is found: %s", (pattern, text, isFound) => {
  expect(pythonPattern(pattern).test(text)).toBe(isFound);
});
