import { expect, test } from "vitest";
import { notes, WEDGES } from "../sim/notes.ts";
import { simulate } from "../sim/run.ts";
import { shop } from "../sim/shop.ts";

const [OFF, ON] = [{ path: "/off" }, { path: "/on" }];

/** Plays a scenario against a front that `/off` stops serving `/orders`, and `/on` starts. */
async function played(written) {
  const switches: { isOn: boolean }[] = [];
  const before = () => {
    const own = switches[switches.push({ isOn: true }) - 1]!;
    return ({ path }) => {
      if (path === "/on" || path === "/off") own.isOn = path === "/on";
      else return [path !== "/orders" ? 404 : own.isOn ? 200 : 503];
      return [200];
    };
  };
  const config = {
    explore: [],
    requests: [{ name: "list", path: "/orders" }],
    scenarios: [{ probes: [], ...written }],
  };
  const { result } = await simulate(notes(config, { before }));
  return { result, report: result.scenarios[0]!, switches };
}

test("what an activity broke is no finding while its rollback has not run", async () => {
  const estimate = { expected_outcome: "deviated" };
  const { result, report, switches } = await played({ estimate, method: [OFF], rollbacks: [ON] });
  expect(result).toMatchObject({ status: "inconclusive", findings: [] });
  expect(report).toMatchObject({ outcome: "aborted", estimate: { accuracy: null } });
  expect(report.reason).toContain("rollback_strategy: always");
  expect(switches).toEqual([{ isOn: true }]);
});

test("nor if its rollback failed", async () => {
  const { report } = await played({ method: [OFF], rollbacks: [{ path: "/onn" }], rollback_strategy: "always" });
  expect(report.outcome).toBe("aborted");
  expect(report.reason).toContain('the rollback "GET /onn" failed');
});

test.each([
  ["it has no rollback", {}, "unexpected_status"],
  ["it must recover alone", { rollbacks: [ON], rollback_strategy: "never" }, "unexpected_status"],
  ["its rollback does not help", { rollbacks: [OFF], rollback_strategy: "always" }, "unexpected_status"],
  ["its hypothesis broke", { hypothesis: { probes: ["list"] }, rollbacks: [{ path: "/onn" }] }, "broken_expectation"],
  ["its rollback helps", { rollbacks: [ON], rollback_strategy: "always" }, undefined],
])("a stack is judged as usual if %s", async (_, written, kind) => {
  expect((await played({ method: [OFF], ...written })).result.findings[0]?.kind).toBe(kind);
});

test("a call that must fail earns nothing if it fails with no fault too", async () => {
  const method = [OFF, { duration: 0, during: [{ path: "/orders", fails_within: 5 }] }, ON];
  expect((await played({ method })).report.outcome).toBe("passed");
  const { report } = await played({ method: [ON], during: [{ path: "/ordres", fails_within: 5 }] });
  expect(report.outcome).toBe("aborted");
  expect(report.reason).toContain('"GET /ordres" fails with no fault too');
});

const only = (phase, more = {}) => ({ explore: [], scenarios: [{ name: "outage", method: [phase], ...more }] });
const KILL = { service: "store", faults: ["kill"], duration: 3 };

test("a scenario passes on a sound app, and fails on one that does not recover", async () => {
  expect((await simulate(notes(only(KILL)))).result).toMatchObject({ score: 5, scenarios: [{ outcome: "passed" }] });
  expect((await simulate(notes(only(KILL), WEDGES))).result).toMatchObject({
    findings: [{ dimension: "recovers", blame: { service: "front" } }],
    scenarios: [{ outcome: "failed" }],
  });
});

test("a scenario gets the checkers of the search, and its timed faults", async () => {
  const scenario = { link: "api -> db", faults: [{ type: "lose-reply", exchange: 1 }], duration: 2 };
  const run = async (bugs) => (await simulate(shop({ check: true }, bugs, only(scenario, { probes: [] })))).result;
  expect(await run([])).toMatchObject({ status: "passed" });
  expect((await run(["retry-doubles"])).findings).toMatchObject([{ dimension: "keeps_data" }]);
});

test("a scenario that hits nothing is inconclusive", async () => {
  const app = notes(only({ ...KILL, service: "mail" }));
  app.services.mail = { port: 25, start: () => () => "sent" };
  expect((await simulate(app)).result).toMatchObject({
    status: "inconclusive",
    scenarios: [{ outcome: "not_exercised" }],
  });
});
