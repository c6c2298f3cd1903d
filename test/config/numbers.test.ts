import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseToml } from "../../src/compat/ordeal/toml.ts";
import { readTrace } from "../../src/config/trace-file.ts";
import { isSameJson, parseAnswer, parseExact } from "../../src/core/exact-number.ts";
import { ownRequests } from "../../src/core/scenario-calls.ts";
import { redactConfig } from "../../src/commands/redact.ts";
import { intactTrace, traceFile } from "../../src/commands/trace-text.ts";
import { renderJson, renderUrl } from "../../src/workload/render.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { folderWith, load, refusal } from "./files.ts";

const BIG = "1234567890123456789";
const digits = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,20})?([eE][+-]?\d{1,2})?$/);
const sent = (request, values = {}) => JSON.stringify(renderJson(request.json, { values }));
const experiment = (provider, configuration = "{}") =>
  `{"title": "t", "configuration": ${configuration}, "method": [{"name": "a", "provider": ${provider}}]}`;

test.each([
  ["chaos.yaml", (n) => `requests: [{ json: { a: [${n}] }, headers: { b: ${n} } }]`],
  ["ordeal.toml", (n) => `[[compose.requests]]\njson = { a = [${n}] }\nheaders.b = ${n} # 1`],
])("any JSON number in %s is sent with its digits", async (name, write) => {
  await fc.assert(
    fc.property(digits, (number) => {
      const [request] = load(write(number), name).config.requests;
      expect([sent(request), request.headers.b]).toEqual([`{"a":[${number}]}`, number]);
    }),
    { seed: 1, examples: [[BIG], ["1.10"], ["1e3"], ["-0"]] },
  );
});

test("a number of initial_state keeps its digits in a body, a path and a form", () => {
  const { config } = load(`initial_state: { id: ${BIG}, v: 1.10 }
requests: [{ json: { id: "{id}", text: "v{v}" } }, { form: { n: 1e3, id: ${BIG} } }]`);
  const values = config.initial_state;
  expect(sent(config.requests[0], values)).toBe(`{"id":${BIG},"text":"v1.10"}`);
  expect(renderUrl("", "/{id}/{v}", { values })).toBe(`/${BIG}/1.10`);
  expect(config.requests[1].form).toEqual({ n: "1e3", id: BIG });
});

test("an experiment's numbers keep their digits, and a time-out is still a time", () => {
  const provider = `{"type": "http", "method": "POST", "url": "http://localhost/\${id}", "timeout": "\${s}",
    "headers": {"Content-Type": "application/json", "v": 1.10}, "arguments": {"a": ${BIG}, "b": "\${id}"}}`;
  const { config } = load(experiment(provider, `{"id": ${BIG}, "s": 2.0}`), "e.json");
  const [request] = ownRequests(config.scenarios[0]);
  expect(request).toMatchObject({ path: `http://localhost/${BIG}`, timeout: 2, headers: { v: "1.10" } });
  expect(sent(request)).toBe(`{"a":${BIG},"b":${BIG}}`);
});

test("a trace gives the digits back", () => {
  const { config } = load(`initial_state: { id: ${BIG} }
requests: [{ json: [${BIG}, 1.10], expect_json: { id: ${BIG} } }]
scenarios: [{ method: [{ path: /, json: ${BIG} }] }]`);
  const { name, text } = traceFile({
    runner: "compose",
    schema_version: 1,
    seed: 1,
    config_file: null,
    compose: redactConfig(config, new Secrets()),
    watched: { background: [], breakers: {} },
    actions: [],
    failure_signature: null,
    replay: null,
  });
  const { compose, scenarios } = readTrace(folderWith({ [name]: text }), name);
  expect(sent(compose.requests[0])).toBe(`[${BIG},1.10]`);
  expect(JSON.stringify([compose.initial_state, compose.requests[0].expect_json])).toBe(
    `[{"id":${BIG}},{"id":${BIG}}]`,
  );
  expect(JSON.stringify(scenarios)).toContain(`"json":${BIG}`);
  expect(intactTrace(name, text)).toBeDefined();
});

test.each([
  [BIG, BIG, true],
  [BIG, "1234567890123456788", false],
  [BIG, `"${BIG}"`, true],
  ["7", '"7"', false],
  ["1.1", "1.10", true],
  ["[1000, 0]", "[1e3, -0.0]", true],
  ["0.10000000000000000001", "0.1", false],
  ['{"a": 1, "b": 2}', '{"a": 1}', false],
  ['{"rawJSON": "1.10"}', "1.10", false],
])("the answer %s meets the expectation %s: %s", (answer, expected, isMet) => {
  expect(isSameJson(parseAnswer(answer), parseExact(expected))).toBe(isMet);
});

test.each(["01234", "0x1F", "0o17", "+15551234567", ".inf"])("%s in a JSON body is refused with its line", (number) => {
  expect(refusal(() => load(`requests:\n  - json:\n      zip: ${number}`))).toContain(
    `chaos.yaml:3:7  requests[0].json.zip: ${number} is not a JSON number. Put it in quotes ("${number}")`,
  );
});

test("in TOML, only values are respelt", () => {
  const text = `1 = 2 # 3 = 4\n[5.6]\n7 = [[8, 9.0], # ]\n { 10 = 1_1, 12 = """a = 1""" }, 13]\n[[14]]\n15 = 'b = 1'`;
  expect(parseToml(text).spelt).toEqual({
    1: "2",
    5: { 6: { 7: [["8", "9.0"], { 10: "1_1", 12: "a = 1" }, "13"] } },
    14: [{ 15: "b = 1" }],
  });
});

test.each([
  [
    "ordeal.toml",
    "[compose]\ntls = 2027-01-01",
    "ordeal.toml:2  compose.tls: expected keys with values, found a date.",
  ],
  ["ordeal.toml", "compose = 2027-01-01", "ordeal.toml:1  compose: expected keys with values, found a date."],
  [
    "ordeal.toml",
    "[[compose.requests]]\njson = { day = 2027-01-01 }",
    "json.day: found a date, which no setting takes.",
  ],
  ["e.json", '{\n  // why\n  "title": "http://a", "method": []\n}', "e.json:2:3  JSON has no comments."],
  ["e.json", "\n", "e.json: the file is empty."],
  ["e.json", '{"title": "t", "method": [{"provider": {}}]}', "provider.type: missing. Choices: http, process, python."],
  ["e.json", '{"title": "a // b", /* why */ "method": []}', "e.json:1:21  JSON has no comments."],
])("%s with %j says what to change", (name, text, message) => {
  expect(refusal(() => load(text, name))).toContain(message);
});
