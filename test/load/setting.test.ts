import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadSchema } from "../../src/config/scenario/load-setting.ts";
import { load, refusal } from "../config/files.ts";

const PAGE = readFileSync(new URL("../../docs/load.md", import.meta.url), "utf8");
const REQUESTS = `
  - { name: make, method: POST, path: /a, capture: { id: json.id } }
  - { name: drop, method: DELETE, path: "/a/{id}", consumes: id }
  - { name: script, run: "true" }`;

const withLoad = (setting: string) =>
  load(`requests:${REQUESTS}\nscenarios:\n  - method: [{ service: db, faults: [kill] }]\n    load: ${setting}`);

test("the example of the docs loads, and every key is in them", () => {
  expect(load(/^```yaml\n(.*?)^```/ms.exec(PAGE)![1]).config.scenarios[0]!.load).toEqual({
    tool: "built-in",
    rate: 100,
    requests: ["catalogue"],
    max_in_flight: 1000,
    thresholds: [{ error_rate: 0.01 }, { phase: "post", p95: 0.25 }],
  });
  expect(Object.keys(loadSchema.in.shape).filter((key) => !PAGE.includes(`\`${key}\``))).toEqual([]);
});

test.each([
  ["{}", /load: no HTTP request of the config is repeatable/],
  ["{ requests: [mak] }", /load.requests\[0\]: there is no request "mak". Did you mean "make"/],
  ["{ requests: drop }", /uses up a value/],
  ["{ requests: script }", /is a command/],
  ["{ rate: 0 }", /load.rate: expected a number from 0.1 to 20000/],
  ["{ script: load.js }", /load.script: this is for a tool/],
  ["{ tool: gatling }", /load.tool: "gatling" is not allowed here/],
  ["{ tool: k6 }", /load.script: missing/],
  ["{ tool: k6, script: load.js }", /chaos.yaml:7:\d+.*load.script: there is no file "load.js"/],
  ["{ tool: k6, script: chaos.yaml, rate: 5 }", /load.rate: this is for the built-in load/],
  ["{ thresholds: { p95: 500 } }", /p95: give the unit/],
  ["{ thresholds: [{ error_rate: 5 }] }", /error_rate: expected a number from 0 to 1/],
  ["{ thresholds: [{ phase: post }] }", /it limits nothing/],
  ["{ thresholds: [{ p90: 1s }] }", /p90: unknown key. Did you mean/],
])("load: %s is refused", (setting, message) => {
  expect(refusal(() => withLoad(setting))).toMatch(message);
});
