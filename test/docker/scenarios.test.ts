import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Project } from "./project.ts";

const QUICK = { interval: "50ms", baseline: { warmup: 0, duration: "1200ms" }, post: { duration: "500ms" } };
const SECRET = "s3cret-of-a-scenario";

function change(project: Project, changes: (config: any) => object): void {
  const config = parse(project.read("chaos.yaml"), { merge: true });
  project.write({ "chaos.yaml": { ...config, ...changes(config) } });
}

test("scenarios measure what the stack was built to do, and outlast max_time", async () => {
  const project = new Project("test/stacks/scenarios");
  const log = (text: string) => `echo "${text}" >> hooks.log`;
  const everything = {
    ...QUICK,
    name: "everything",
    probes: [
      { name: "port", tcp: "store:8000", send: "GET / HTTP/1.0\r\n\r\n", expect: "stored" },
      { name: "command", run: "true" },
    ],
    hypothesis: { probes: ["steady"] },
    method: [
      { name: "first", service: "store", faults: "pause", duration: "100ms" },
      {
        name: "second",
        service: "store",
        faults: "pause",
        during: [{ request: "steady", expect_status: 502 }],
        duration: 0,
      },
      { name: "held", link: "front -> store", faults: "connection-reset", background: true },
      { name: "meets it", request: "steady", expect_status: 502 },
      { name: "echoed", path: "/nowhere", headers: { authorization: "${TOKEN}" }, judged: false },
    ],
    post: { ...QUICK.post, integrity: [{ service: "store", run: "echo whole", expect_stdout: "whole" }] },
    rollbacks: [{ run: "false" }, { run: log("rolled back") }],
    rollback_strategy: "always",
    controls: [{ run: log("$CHAOS_HOOK $CHAOS_SUBJECT"), before: "phase", after: ["method", "experiment"] }],
  };
  const idle = { name: "idle", probes: [], method: { link: "store -> front:8000", faults: "refuse", duration: 0 } };
  const unsteady = { name: "unsteady", hypothesis: { probes: { path: "/nowhere" } }, method: { run: log("never") } };
  change(project, ({ scenarios }) => ({
    max_time: "1ms",
    scenarios: [...scenarios.slice(0, 2), idle, everything, unsteady],
  }));
  const { code, result, log: text } = await project.run([], { TOKEN: SECRET });

  expect(
    result.scenarios.map(({ outcome }) => outcome),
    text,
  ).toEqual(["passed", "passed", "not_exercised", "passed", "aborted"]);
  expect([code, result.score, result.dimensions.recovers.exercised]).toEqual([3, 5, 3]);
  const [healthy, slow, , all] = result.scenarios;
  expect(healthy.observed).toMatchObject({ outcome: "unaffected", degradation: "none" });
  expect(Math.abs(slow.observed.recovery_s - 2)).toBeLessThanOrEqual(0.2);
  expect(slow.estimate.parts.map(({ met }) => met)).toEqual([true, true, false]);
  expect(
    createHash("sha256")
      .update(project.read(`.chaos/${slow.trace.path}`))
      .digest("hex"),
  ).toBe(slow.trace.sha256);

  expect(all.probes).toMatchObject([{ kind: "tcp" }, { kind: "command" }]);
  expect(all.observed.data_integrity).toBe("intact");
  expect(all.timeline.faults.map(({ fault }) => fault)).toEqual([
    "pause on store",
    "connection-reset on front -> store:8000",
  ]);
  expect(project.read("hooks.log").trim().split("\n")).toEqual([
    "before-phase first",
    "before-phase second",
    "before-phase held",
    "after-method everything",
    "rolled back",
    "after-experiment everything",
  ]);
  expect(all.activities.find(({ name }) => name === "echoed").error).toContain("<redacted>");
  expect(project.output() + text).not.toContain(SECRET);
  expect(project.leftovers()).toEqual([]);
});

test("a service that stays broken after an edge reset fails that scenario, on an attached stack too", async () => {
  const project = new Project("test/stacks/scenarios");
  change(project, () => ({ attach: true, project_name: project.name, recovery_timeout: "1s", replay_attempts: 1 }));
  change(project, ({ scenarios }) => ({ scenarios: scenarios.slice(2) }));
  project.up();
  const { code, result, log } = await project.run(["--scenario", "broken by a reset"]);
  expect(code, log).toBe(1);
  expect(result.scenarios).toMatchObject([{ outcome: "failed", fingerprints: [result.findings[0].fingerprint] }]);
  expect(result.findings).toMatchObject([
    { kind: "unexpected_status", target: 'scenario "broken by a reset"', replay: { reproduced: 1 } },
  ]);
});

test("the runbook scores 5, and with no echo of the request id only that scenario fails", async () => {
  const project = new Project("examples/weekly-runbook");
  // The bench suite runs it as it is. Here nothing is measured, phases are short, and latencies are a tenth as long.
  const lighter = (fault) => (fault.type === "latency" ? { ...fault, ms: fault.ms / 10 } : fault);
  const shorter = (phase) => ({ ...phase, duration: "50ms", faults: phase.faults?.map(lighter) });
  const hurried = (scenario) => ({ ...scenario, probes: [], post: {}, method: scenario.method.map(shorter) });
  change(project, ({ scenarios }) => ({ replay_attempts: 1, scenarios: scenarios.map(hurried) }));
  const whole = await project.run(["--min-score", "4.5"]);
  expect([whole.code, whole.result.score], whole.log).toEqual([0, 5]);

  project.write({ "api/server.mjs": project.read("api/server.mjs").replace(/.*x-request-id.*\n/, "") });
  const { code, result } = await project.run(["--min-score", "4.5"]);
  expect(code).toBe(1);
  expect(result.scenarios.map(({ outcome }) => outcome)).toEqual(["failed", ...Array(7).fill("passed")]);
  expect(result.findings[0].evidence.join()).toContain("the faults are not the cause");
  const cases = project.read(".chaos/junit.xml").split("<testcase").slice(1);
  expect(cases.map((text) => text.includes("<failure"))).toEqual([true, ...Array(7).fill(false)]);
  expect(project.read(".chaos/summary.md")).toContain("1 failed, 7 passed");
  expect((await project.paste(result.findings[0].replay_command)).code).toBe(1);
});

test("a cancelled scenario is healed and rolled back", async () => {
  const project = new Project("test/stacks/scenarios");
  const scenario = {
    probes: [],
    method: [{ service: "store", faults: "pause", background: true }, { run: "touch begun; sleep 30" }],
    rollbacks: [{ run: "touch undone" }],
  };
  change(project, () => ({ attach: true, project_name: project.name, scenarios: [scenario] }));
  const compose = project.up();
  const { child, ended } = project.start(["run"]);
  await expect.poll(() => existsSync(join(project.dir, "begun")), { timeout: 60_000 }).toBe(true);
  expect(compose("ps", "--services", "--status", "paused")).toBe("store");
  child.kill("SIGINT");
  await ended;
  expect(project.read("undone")).toBe("");
  expect(compose("ps", "--services", "--status", "running").split("\n").toSorted()).toEqual(["front", "store"]);
  expect(project.result()).toMatchObject({ status: "inconclusive", scenarios: [{ outcome: "not_run" }] });
});

test("expectations meet a restart, and a late recovery is a finding", async () => {
  const project = new Project("test/stacks/scenarios");
  const late = {
    ...QUICK,
    baseline: { warmup: 0, duration: 0 },
    probes: ["cache"],
    method: { service: "store", faults: "restart", duration: 0 },
    during: [{ path: "/health" }],
    post: { duration: "200ms", recovers_within: "1s" },
  };
  change(project, () => ({ replay_attempts: 1, scenarios: [late] }));
  const { code, result, log } = await project.run();
  expect(code, log).toBe(1);
  expect(result.findings).toMatchObject([
    { kind: "broken_expectation", title: expect.stringContaining("recover within 1s") },
  ]);
  const [{ expectations, probes }] = result.scenarios;
  expect(expectations[0].sent).toBeGreaterThan(1);
  expect(probes[0].baseline).toMatchObject({ band: null, problem: expect.stringContaining("needs 20 samples") });
});
