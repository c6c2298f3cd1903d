import { expect, test } from "vitest";
import { judgeTrial } from "../../src/results/verdict.ts";
import { SEEN } from "../plan/shop.ts";
import { DB } from "./simulated.ts";

const use = (open_before, open) => ({ connections: 1, bytes: 10, exchanges: 1, open_before, open });
const reset = (result = {}) => ({
  kind: "fault",
  name: "link",
  params: { link: DB, fault: { type: "connection-reset" } },
  result: { injected: true, hit: { connections: 1, bytes: 0 }, elapsed_seconds: 1, ...result },
});
const kill = (service) => ({ kind: "fault", name: "kill", params: { service }, result: { injected: true } });
const sent = (name, result, params = {}) => ({
  kind: "request",
  name,
  params: { validate: false, ...params },
  result: { expected_fault_window: true, ...result },
});
const recovered = (result = {}) => ({
  kind: "round",
  name: "recover",
  params: {},
  result: { links: { [DB]: use(2, 2) }, writes_read_back: 1, ...result },
});
const judge = (...records) => judgeTrial(records, SEEN);

test("an error under the fault is evidence, and no symptom", () => {
  const verdict = judge(reset(), sent("read", { status: 503, unavailable: true }), recovered());
  expect(verdict).toMatchObject({ targets: [DB], faultsInjected: 1, symptoms: [] });
  expect(verdict.tested.toSorted()).toEqual(["contains", "fails_fast", "keeps_data", "recovers", "stays_calm"]);
});

test.each([
  ["a fault that hit nothing", reset({ injected: false })],
  ["a service that met no traffic", kill("cache")],
  ["a fault on our own client", { kind: "fault", name: "corrupt_response", params: {}, result: { injected: true } }],
])("%s earns nothing", (_, fault) => {
  expect(judge(fault, sent("read", { status: 200 }), recovered())).toMatchObject({
    targets: [],
    tested: [],
    writesReadBack: 0,
  });
});

test("with no write read back and no request sent, those dimensions are untested", () => {
  expect(judge(reset(), recovered({ writes_read_back: 0 })).tested.toSorted()).toEqual([
    "contains",
    "recovers",
    "stays_calm",
  ]);
});

test("killing the service that we call says nothing of fails_fast or contains", () => {
  const { tested, symptoms } = judge(kill("api"), sent("read", { hung: true }), recovered());
  expect([tested.toSorted(), symptoms]).toEqual([["keeps_data", "recovers", "stays_calm"], []]);
});

test.each([
  ["hang", "read", [reset(), sent("read", { hung: true, elapsed_seconds: 10 }), recovered()]],
  [
    "crash",
    "api",
    [
      kill("db"),
      recovered({
        crashes: [
          { service: "db", exit_code: 137 },
          { service: "api", exit_code: 1 },
        ],
      }),
    ],
  ],
  ["collateral", "list", [reset(), sent("list", { status: 500, unavailable: true }, { bystander: true }), recovered()]],
  ["retry_storm", "api", [reset({ hit: { connections: 2000, bytes: 0 } }), sent("read", { status: 500 }), recovered()]],
  ["connection_leak", "api", [reset(), recovered({ links: { [DB]: use(2, 40) } })]],
])("%s", (kind, victim, records) => {
  expect(judge(...records).symptoms).toMatchObject([{ kind, victim }]);
});

test("a service that died just before we would have killed it was not restarted by its policy", () => {
  const crashes = [{ service: "api", exit_code: 1 }];
  const tooLate = { ...kill("api"), result: { injected: false } };
  expect(judge(kill("db"), tooLate, recovered({ crashes })).symptoms).toEqual([]);
});

test("three tries for each request are no storm, and a pool that grew in a burst is no leak", () => {
  expect(
    judge(reset({ hit: { connections: 36, bytes: 0 } }), sent("read", { attempts: 12 }), recovered()).symptoms,
  ).toEqual([]);
  expect(
    judge(reset(), { kind: "round", name: "burst", params: {}, result: {} }, recovered({ links: { [DB]: use(2, 40) } }))
      .symptoms,
  ).toEqual([]);
});
