import { expect, test } from "vitest";
import { CHECKERS } from "../../src/checkers/index.ts";
import { judge, standingFailure } from "../../src/checkers/judge.ts";
import { DIMENSIONS } from "../../src/core/finding.ts";
import { DB } from "../plan/shop.ts";
import {
  answered,
  attempt,
  connections,
  ended,
  exit,
  gaveUp,
  historyOf,
  HUNG,
  kill,
  NOTHING,
  type Part,
  RESET,
  sent,
  under,
} from "./history.ts";

const judged = (...parts: Part[]) => judge(historyOf(parts));
const RECOVERED = [attempt(sent("read", "read-back")), ended()];

test("no two checkers share a name", () => {
  expect(new Set(CHECKERS.map(({ name }) => name)).size).toBe(CHECKERS.length);
});

test("an error under the fault is evidence, and no symptom", () => {
  expect(judged(under(RESET, [sent("read", "in-fault", answered(503))]), RECOVERED)).toMatchObject({
    failure: undefined,
    targets: [DB],
    faultsInjected: 1,
    symptoms: [],
    held: DIMENSIONS,
  });
});

test.each([
  ["a fault that hit nothing", under(RESET, [sent("read", "in-fault")], NOTHING)],
  ["a service that met no traffic", under(kill("cache"), [sent("read", "in-fault")])],
  ["a fault on our own client", under({ kind: "fault", name: "corrupt_response", params: {} })],
])("%s earns nothing", (_, fault) => {
  expect(judged(fault, RECOVERED)).toMatchObject({ targets: [], held: [], writesReadBack: 0 });
});

test("with no write read back and no request sent, those dimensions are untested", () => {
  expect(judged(under(RESET), attempt(), ended()).held).toEqual(["recovers", "contains", "stays_calm"]);
});

test("killing the service that we call says nothing of fails_fast or contains", () => {
  expect(judged(under(kill("api"), [sent("read", "in-fault", HUNG)]), RECOVERED)).toMatchObject({
    held: ["recovers", "keeps_data", "stays_calm"],
    symptoms: [],
  });
});

test.each<[string, string, string, Part[]]>([
  ["hang", "read", "fails_fast", [under(RESET, [sent("read", "in-fault", HUNG)]), RECOVERED]],
  ["crash", "api", "contains", [under(kill("db"), [exit("db", 137), exit("api")]), RECOVERED]],
  ["collateral", "list", "contains", [under(RESET, [sent("list", "bystander", answered(500))]), RECOVERED]],
  ["retry_storm", "api", "stays_calm", [under(RESET, [1], { connections: 2000, bytes: 0 }), RECOVERED]],
  ["connection_leak", "api", "stays_calm", [under(RESET), ended({ [DB]: connections(2, 40) })]],
])("%s of %s is a symptom and no failure, and %s does not hold", (kind, victim, dimension, parts) => {
  const { symptoms, failure, held } = judged(parts);
  expect([symptoms, failure]).toMatchObject([[{ kind, victim }], undefined]);
  expect(held).not.toContain(dimension);
});

test("a recovery that failed earns nothing for the writes that it had read back by then", () => {
  const failed = attempt(sent("list", "round", answered(500)));
  const { failure, held } = judged(under(RESET), attempt(sent("read", "read-back")), failed, gaveUp(0, ["a hint"]));
  expect(failure).toMatchObject({ checker: "availability", evidence: ["a hint"] });
  expect(held).toEqual(["contains", "stays_calm"]);
});

test("what cannot be told does not hold, though another checker of its dimension does", () => {
  const denied = sent("read", "read-back", answered(401), { label: "denied" });
  const signUp = sent("sign up", "login", { retries: "denied" });
  expect(judged(under(RESET), attempt(sent("balance", "check"))).held).toContain("keeps_data");
  expect(judged(under(RESET), attempt(denied, signUp, sent("balance", "check"))).held).not.toContain("keeps_data");
});

test("a service that is down names the failure, and not the request that it fails", () => {
  const last = attempt({ type: "down", service: "api", exit_code: 1 }, sent("list", "round", answered(502)));
  expect(standingFailure(historyOf([last]))).toMatchObject({ checker: "stays_up", victim: "api" });
});

test("an outside host that we refused may explain a stack that is down, and no lost write", () => {
  const refused: Part = { type: "host-refused", service: "api", host: "licence.example" };
  const hostsWith = (status: number) =>
    judged(under(kill("api")), attempt(sent("read", "read-back", answered(status))), gaveUp(), refused).refusedHosts;
  expect([hostsWith(502), hostsWith(404)]).toEqual([["licence.example"], []]);
});

test("a history gives its verdict again after it was stored", () => {
  const history = historyOf([
    under(RESET, [sent("read", "in-fault", HUNG)]),
    attempt(sent("read", "read-back", answered(404))),
    ended(),
  ]);
  expect(judge(JSON.parse(JSON.stringify(history)))).toEqual(judge(history));
});
