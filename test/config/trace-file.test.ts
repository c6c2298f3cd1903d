import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTrace } from "../../src/config/trace-file.ts";
import { emptyProfile } from "../../src/core/profile.ts";
import { PROFILE } from "../plan/shop.ts";
import { configOf, folderWith, refusal } from "./files.ts";

const compose = configOf({
  requests: [
    { name: "create", method: "POST", json: null, capture: { id: { regex: "\\d+" } }, faultable: false },
    { name: "read", path: "/{id}" },
  ],
  checks: [{ run: "true", service: "db" }],
});
const actions = [
  { kind: "lifecycle", name: "up", params: {} },
  { kind: "fault", name: "kill", params: { service: "db" }, trial: "t" },
  { kind: "request", name: "read", params: { validate: true }, trial: "t" },
];
const TRACE = {
  runner: "compose",
  schema_version: 1,
  seed: 7,
  config_file: "chaos.yaml",
  compose,
  watched: { background: [], breakers: {} },
  failure: null,
  failure_signature: null,
  actions,
};
const TEXT = JSON.stringify(TRACE, null, 2);

const read = (text) => readTrace(folderWith({ "t.json": text }), "t.json");
const changed = (changes) => JSON.stringify({ ...TRACE, ...changes });

test.each([TEXT, `\uFEFF${TEXT.replaceAll("\n", "\r\n")}`])(
  "a trace gives back its config and actions (%#)",
  (text) => {
    expect(read(text)).toEqual({ ...TRACE, scenarios: [], profile: emptyProfile() });
  },
);

test("a trace of format 2 gives back the profile in its history", () => {
  const history = { profile: PROFILE, events: [] };
  expect(read(changed({ schema_version: 2, watched: undefined, history })).profile).toEqual(PROFILE);
});

test("what a request sent last time is not replayed", () => {
  const recorded = {
    ...actions[2],
    index: 2,
    params: { validate: true, url: "http://localhost/17" },
    result: { status: 200 },
  };
  expect(read(changed({ actions: [recorded] })).actions).toEqual([actions[2]]);
});

test("a trace that is cut off anywhere says so, with the line", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.nat(TEXT.length - 1), fc.constant(TEXT.indexOf("}") + 1)), (length) => {
      const text = TEXT.slice(0, length);
      expect(refusal(() => read(text))).toMatch(
        new RegExp(`^t.json \\(trace_format\\) .*cut off at line ${text.split("\n").length}\\.`, "s"),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  [
    { actions: [{ kind: "fault", name: "kil", params: {} }] },
    'actions[0].name: "kil" is not allowed here. Did you mean "kill"?',
  ],
  [{ actions: [{ kind: "dance", name: "up", params: {} }] }, 'actions[0].kind: "dance" is not allowed here.'],
  [{ actions: [{ kind: "fault", name: "kill", params: {} }] }, "actions[0].params.service: missing."],
  [{ schema_version: 3 }, "schema_version: 3 is not allowed here."],
  [{ schema_version: 2 }, "history: missing."],
  [{ watched: undefined }, "watched: missing."],
  [{ compose: { seeed: 1 } }, "compose.seeed: unknown key."],
])("%j is refused", (changes, message) => {
  expect(refusal(() => read(changed(changes)))).toContain(`t.json (trace_format)  ${message}`);
});
