import { expect, test } from "vitest";
import { Flow } from "../../src/core/flow.ts";
import { Session } from "../../src/relay/session.ts";
import { playedReport } from "../../src/results/scenario/report.ts";
import { Play } from "../../src/trial/scenario/play.ts";
import { load } from "../config/files.ts";
import { clientOf, serve } from "../workload/rig.ts";

/** Plays a scenario of activities against a server that `/off` stops serving `/orders`, and `/on` starts. */
async function played(written) {
  let isOn = true;
  const server = await serve(({ url }, response) => {
    if (url === "/on" || url === "/off") isOn = url === "/on";
    else response.statusCode = url !== "/orders" ? 404 : isOn ? 200 : 503;
    response.end();
  });
  const requests = [{ name: "list", path: "/orders" }];
  const { config } = load(JSON.stringify({ requests, scenarios: [{ probes: [], ...written }] }));
  const rules: any = {
    config,
    flow: new Flow(config, []),
    watched: { breakers: {} },
    signal: new AbortController().signal,
  };
  const session = new Session(rules, clientOf([server]).client, {});
  const scene: any = {
    rules,
    session,
    manner: {},
    nowS: () => performance.now() / 1000,
    readiness: { hasHadFault: true },
    injector: { heal() {} },
    resetClock() {},
    insist: (attempt) => attempt(),
  };
  const recover = async () => (await session.read(config.requests[0], {})).miss;
  const [[scenario], result]: any = [config.scenarios, {}];
  const miss = await new Play(scene, scenario, [], recover).run(result);
  const failure = miss && { ...miss, title: "" };
  return { miss, isOn, report: playedReport(scenario, { measurements: result.scenario, failure, missed: [] } as any) };
}

const [OFF, ON] = [{ path: "/off" }, { path: "/on" }];

test("what an activity broke is no finding while its rollback has not run", async () => {
  const estimate = { expected_outcome: "deviated" };
  const { report, isOn } = await played({ estimate, method: [OFF], rollbacks: [ON] });
  expect(report).toMatchObject({ outcome: "aborted", estimate: { accuracy: null } });
  expect(report.reason).toContain("rollback_strategy: always");
  expect(isOn).toBe(true);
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
  expect((await played({ method: [OFF], ...written })).miss?.kind).toBe(kind);
});

test("a call that must fail earns nothing if it fails with no fault too", async () => {
  const method = [OFF, { duration: 0, during: [{ path: "/orders", fails_within: 5 }] }, ON];
  expect((await played({ method })).report.outcome).toBe("passed");
  const { report } = await played({ method: [ON], during: [{ path: "/ordres", fails_within: 5 }] });
  expect(report.outcome).toBe("aborted");
  expect(report.reason).toContain('"GET /ordres" fails with no fault too');
});
