import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { loadConfig } from "../../src/config/load.ts";
import { scenarioSchema } from "../../src/config/scenario/schema.ts";
import { folderWith, load, refusal } from "./files.ts";

const REQUESTS = `
requests:
  - { name: create, method: POST, path: /orders, capture: { order: json.id } }
  - { name: read, path: "/orders/{order}", expect_json: { paid: true } }
  - { name: list, path: /orders }
`;
const STACK = { services: ["api", "db"], ports: [{ service: "api", port: 3000, hostPort: 8080 }] };
const withScenario = (text, more = "") => load(`${more}\n${REQUESTS}scenarios:\n  - ${text}`);
const scenarioOf = (text) => withScenario(text).config.scenarios[0];

test("only a method is required", () => {
  expect(scenarioOf("method: { service: db, faults: kill }")).toMatchObject({
    name: "scenario-1",
    method: [{ name: "phase 1", targets: [{ service: "db", faults: [{ type: "kill" }] }], background: false }],
    baseline: { method: "mean_stddev", sigma: 2, percentile: 95, confidence: 0.95, warmup: 1, duration: 3 },
    probes: [{ request: "read" }, { request: "list" }],
    rollback_strategy: "on-deviation",
  });
});

test("the default baseline is long enough for its confidence", () => {
  const { baseline, interval } = scenarioOf("{ method: [], baseline: { confidence: 0.99, percentile: p99 } }");
  expect(baseline.duration / interval).toBeGreaterThanOrEqual(100);
  expect(baseline.percentile).toBe(99);
});

test("a request that expects something else in a scenario expects only that", () => {
  const [named, amended] = scenarioOf("{ method: [], during: [read, { request: read, expect_status: 503 }] }").during;
  expect(named).toMatchObject({ request: "read" });
  expect(amended).toMatchObject({ request: { path: "/orders/{order}", expect_status: [503] } });
  expect(amended.request.expect_json).toEqual({});
});

test("a file holds a scenario as people type it, and its mistakes are its own", () => {
  const folder = (text) => folderWith({ "chaos.yaml": "scenarios: chaos/slow db.yaml", "chaos/slow db.yaml": text });
  const text = "requirements: { framework: ISO 22301, id: 8.10 }\r\nrollbacks:\r\nmethod:\r\n  - run: echo ${PIN}\r\n";
  const { config, variables } = loadConfig(folder(text), { PIN: "0042" }, undefined);
  expect(config.scenarios).toMatchObject([{ name: "slow db", requirements: [{ id: "8.10" }], rollbacks: [] }]);
  expect(variables).toEqual({ PIN: "0042" });
  expect(refusal(() => loadConfig(folder(text), {}, undefined))).toMatch(
    /^chaos\/slow db.yaml:4:5 {2}method\[0\]: the variable PIN is not set/,
  );
});

test.each([
  ["name: x", "scenarios[0].method: missing. Give a list."],
  ["{ method: [], durring: [] }", 'Did you mean "during"?'],
  ["method: [{ link: api -> db, faults: [latncy] }]", 'Did you mean "latency"?'],
  ["method: [{ link: api -> db, faults: [{ type: latency }] }]", "latency needs either ms or distribution"],
  ["method: [{ link: api -> db, faults: [kill] }]", "kill is a fault on a service"],
  ["method: [{ service: db, faults: [blackhole] }]", "blackhole is a fault on a link"],
  ["method: [{ link: api to db, faults: [blackhole] }]", "expected a link such as"],
  ["method: [{ link: api -> db }]", "method[0].faults: missing"],
  ["method: [{ run: x, duration: 1s }]", "`duration` makes this step a phase"],
  ["method: [{ name: x }]", "it sends nothing"],
  ["method: [{ run: x, expect_status: 200 }]", "this is for an HTTP call"],
  ["method: [{ path: '/{nope}' }]", 'nothing captures "nope"'],
  ["{ method: [], during: [raed] }", 'Did you mean "read"?'],
  ["{ method: [], during: [{ request: read, within: 1, fails_within: 1 }] }", "a call that must fail"],
  ["{ method: [], during: [{ run: x, whole_body: true }] }", "whole_body: this is for an HTTP call"],
  ["{ method: [], probes: [create] }", '"create" is a write'],
  ["{ method: [], probes: [list, list] }", "Give each probe its own name"],
  ["{ method: [], baseline: { method: static } }", "needs a tolerance_upper"],
  ["{ method: [], probes: [], post: { recovers_within: 1 } }", "only a probe can measure this"],
  ["{ method: [], controls: [{ run: x }] }", "it never runs"],
  ["{ method: [], name: a }\n  - { method: [], name: a }", "Give each scenario its own name"],
  ["missing.yaml", "missing.yaml: no such file"],
])("%s is refused", (text, message) => {
  expect(refusal(() => withScenario(text))).toContain(message);
});

describe("against the stack", () => {
  const check = (step, more = "") => withScenario(`method: [${step}]`, more).checkTargets(STACK);

  test.each([
    ["{ link: api -> bd, faults: blackhole }", "", 'Did you mean "db"?'],
    ["{ link: edge -> db, faults: blackhole }", "", "db does not publish a port"],
    ["{ link: edge, faults: partition }", "", "only a link between two services"],
    ["{ link: 'api -> db:53/udp', faults: corrupt }", "", "corrupt needs TCP"],
    ["{ tcp: 'db:5432' }", "", "db does not publish port 5432"],
    ["{ link: api -> db, faults: blackhole }", "attach: true", "needs the hub"],
  ])("%s %s is refused", (step, more, message) => {
    expect(refusal(() => check(step, more))).toContain(message);
  });

  test.each(["edge", "edge->api", "edge -> api:8080", "edge -> api:3000"])(
    "%s can be faulted when attached",
    (link) => {
      expect(() => check(`{ link: "${link}", faults: blackhole }`, "attach: true")).not.toThrow();
    },
  );
});

test("the page on scenarios has every key, and its examples load", () => {
  const page = readFileSync(new URL("../../docs/scenarios.md", import.meta.url), "utf8");
  const keysOf = ({ properties = {} }) => Object.keys(properties);
  const { properties } = z.toJSONSchema(scenarioSchema, { io: "input" });
  const keys = [
    ...Object.keys(properties),
    ...["baseline", "post", "estimate"].flatMap((key) => keysOf(properties[key])),
  ];
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
  const blocks = [...page.matchAll(/^```yaml\n(.*?)^```/gms)];
  expect(blocks.map(([, text]) => load(text).config.scenarios.length)).toEqual([1, 1, 1, 1]);
});

test("a setting of one baseline method chooses that method, unless another is named", () => {
  const methodOf = (baseline) => scenarioOf(`{ method: [], baseline: ${baseline} }`).baseline.method;
  const written = ["{ tolerance_upper: 200 }", "{ percentile: p99 }", "{ percentile: 99, method: iqr }", "{}"];
  expect(written.map(methodOf)).toEqual(["static", "percentile", "iqr", "mean_stddev"]);
  const { probes } = scenarioOf("{ method: [], probes: [{ request: list, band: { tolerance_upper: 800 } }] }");
  expect(probes[0].band.method).toBe("static");
});

test.each(["{ duration: 5s, faults: [] }", "{ duration: 5s, link: api -> db, faults: [] }"])(
  "%s is a healthy phase",
  (step) => expect(scenarioOf(`method: [${step}]`).method).toMatchObject([{ duration: 5, targets: [] }]),
);

test.each([
  `TOKEN="Bearer s3cret" ./notify.sh now`,
  `A=1 PASSWORD='my s3cret' ./notify.sh`,
  `P=my\\ s3cret ./notify.sh`,
])("the command %s is named after its program", (run) =>
  expect(scenarioOf(JSON.stringify({ method: [{ run }] })).method[0].name).toBe("./notify.sh"),
);

test.each([
  ["phases: []", "method"],
  ["method: [{ duration: 5s, proxies: [] }]", "targets"],
  ["method: [{ targets: [{ proxy: db }] }]", "link"],
  ["method: [{ link: edge, faults: [reset_peer] }]", "connection-reset"],
  ["method: [{ link: edge, faults: [{ type: latency, latency: 500 }] }]", "ms"],
  ["method: [{ link: edge, faults: [{ type: bandwidth, rate: 1 }] }]", "bytes_per_second"],
  ["{ method: [], steady-state-hypothesis: {} }", "hypothesis"],
  ["{ method: [], load: { vus: 5 } }", "users"],
])("%s, as other tools spell it, leads to %s", (text, ours) => {
  expect(refusal(() => withScenario(text))).toContain(`Did you mean "${ours}"?`);
});

test("a write that works only once cannot be expected to succeed in two phases", () => {
  const pay = `  - { name: pay, method: POST, path: "/orders/{order}/pay" }\n`;
  const loaded = (steps, during) => () =>
    load(`${REQUESTS}${pay}scenarios: [{ method: [${steps}], during: [${during}] }]`);
  const phase = "{ service: db, faults: pause }";
  expect(refusal(loaded(`${phase}, ${phase}`, "pay"))).toContain('during[0]: "pay" works only once');
  expect(refusal(loaded(`${phase}, { during: pay }`, "pay"))).toContain('"pay" works only once');
  expect(loaded(`${phase}, { duration: 1 }`, "pay")).not.toThrow();
  expect(loaded(`${phase}, create, ${phase}`, "pay")).not.toThrow();
  expect(loaded(`${phase}, { during: pay }`, "{ request: pay, fails_within: 1 }, create")).not.toThrow();
});
