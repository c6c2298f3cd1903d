import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { readTrace } from "../../src/config/trace-file.ts";
import { Flow } from "../../src/core/flow.ts";
import { emptyProfile } from "../../src/core/profile.ts";
import { planTrials } from "../../src/plan/plan.ts";
import { regressionTrials } from "../../src/commands/regressions.ts";
import { configNamedBy, replayConfig } from "../../src/commands/trust.ts";
import { configOf, folderWith, refusal } from "../config/files.ts";

const KILL = { kind: "fault", name: "kill", params: { service: "db" }, trial: "t" };
const traceText = (compose, changes = {}) =>
  JSON.stringify({
    runner: "compose",
    schema_version: 1,
    seed: 7,
    config_file: null,
    watched: { background: [], breakers: {} },
    failure_signature: null,
    actions: [KILL],
    compose,
    ...changes,
  });
const replayed = (stored, local, changes = {}) =>
  replayConfig("t.json", readTrace(folderWith({ "t.json": traceText(stored, changes) }), "t.json"), configOf(local));

describe("someone else's trace", () => {
  test("sets nothing but its seed, its plain requests, their values and the time to recover", () => {
    const requests = [{ name: "read", path: "/theirs/{page}" }];
    const taken = { requests, initial_state: { page: 2 }, recovery_timeout: 9 };
    const ignored = {
      file: "theirs.yaml",
      env_file: "theirs.env",
      tls: { verify: false, key: "theirs.pem" },
      base_url: "http://theirs.test",
      health_path: "http://theirs.test",
      allow_hosts: "*",
      allow_unisolated: "db",
      trace_dir: "/theirs",
      attach: true,
      project_name: "theirs",
      keep_running: true,
    };
    expect(replayed({ ...taken, ...ignored }, {})).toEqual(configOf({ ...taken, seed: 7 }));
  });

  const GUARDED: [object, string][] = [
    [{ run: "touch ran" }, "is a command"],
    [{ run: ["touch", "ran"], service: "db" }, "is a command"],
    [{ headers: { key: "${KEY}" } }, "sends a variable"],
    [{ expect_body: "${KEY}" }, "sends a variable"],
    [{ headers: { authorization: "<redacted>" } }, "holds a redacted secret"],
    [{ path: "HTTP://theirs.test/" }, "names its own host"],
    [{ path: "{where}" }, "names its own host"],
    [{ path: "ht{where}" }, "names its own host"],
  ];

  test.each(GUARDED)("cannot bring the request %j", (request, why) => {
    for (const section of ["setup", "requests", "checks"]) {
      const stored = { [section]: [{ name: "step", ...request }] };
      expect(refusal(() => replayed(stored, {}))).toContain(`"step" ${why}, so it must come from the local config`);
      const local = { [section]: [{ name: "step", run: "echo mine" }] };
      expect(replayed(stored, local)[section]).toEqual(configOf(local)[section]);
    }
  });

  test("cannot give a local command its values", () => {
    const local = { requests: [{ capture: { id: "id" } }], checks: [{ name: "count", run: ["{id}"] }] };
    expect(replayed({ initial_state: { id: "theirs" }, checks: local.checks }, local).initial_state).toEqual({});
    const planting = { name: "plant", json: { id: "theirs" }, capture: { id: "request.json.id" } };
    expect(refusal(() => replayed({ setup: [planting] }, local))).toContain('"plant" captures a value for a local');
  });

  test("sends an attached stack only local requests, and stops only the services that it may", () => {
    const stored = { requests: [{ name: "wipe", method: "DELETE" }] };
    expect(refusal(() => replayed(stored, { attach: true }))).toContain('"wipe" would go to your running stack');
    const hold = { kind: "lifecycle", name: "hold_worker", params: { service: "db" } };
    for (const limit of [{ services: ["api"] }, { exclude: ["db"] }])
      for (const action of [KILL, hold])
        expect(refusal(() => replayed({}, { attach: true, ...limit }, { actions: [action] }))).toContain('stop "db"');
    expect(replayed({}, { attach: true, services: ["db"] }).attach).toBe(true);
  });

  test("sends into an attached stack's faults only what is faultable", () => {
    const actions = [KILL, { kind: "request", name: "pay", params: { validate: false }, trial: "t" }];
    const replay = (faultable) => {
      const requests = [{ name: "pay", method: "POST", faultable }];
      return replayed({ requests }, { attach: true, requests }, { actions });
    };
    expect(refusal(() => replay(false))).toContain('send "pay" into a fault');
    expect(replay(true).attach).toBe(true);
  });

  test.each([
    { kind: "request", name: "pay", params: { validate: false } },
    { kind: "lifecycle", name: "hold_worker", params: { service: "worker" } },
  ])("as a regression, is held to the same on an attached stack: $name", (action) => {
    const isAllowed = (attach) => {
      const config = configOf({ attach, exclude: ["worker"], requests: [{ name: "pay", faultable: false }] });
      const profile = { ...emptyProfile(), services: ["db", "worker"] };
      const regressions = [{ id: "t", tier: "regression", target: "db", fault: "kill", actions: [KILL, action] }];
      return planTrials(config, new Flow(config, []), profile, ["kill"], regressions).replayed.length === 1;
    };
    expect([false, true].map(isAllowed)).toEqual([true, false]);
  });

  test("cannot name a config that came with it", () => {
    const cwd = folderWith({ "chaos.yaml": "", "app/chaos.yaml": "", "download/chaos.yaml": "" });
    const named = (file, config_file) => configNamedBy(file, { config_file }, cwd);
    for (const file of ["download/t.json", "download/traces/t.json"]) {
      expect(refusal(() => named(file, "download/chaos.yaml"))).toContain("lies in the trace's own folder");
      expect(refusal(() => named(file, join(cwd, "app/../download/chaos.yaml")))).toContain("own folder");
    }
    for (const file of ["t.json", "traces/t.json", "download/traces/t.json", "app/chaos/regressions/t.json"])
      expect(named(file, "app/chaos.yaml")).toBe("app/chaos.yaml");
  });

  test("as a regression, sends only the local requests, by name", () => {
    const trialsOf = (name) => {
      const send = { kind: "request", name, params: { validate: true, run: "touch ran" }, trial: "t" };
      const cwd = folderWith({
        "chaos.yaml": "requests: [{ name: read }]",
        "chaos/regressions/t.json": traceText({ requests: [{ name, run: "touch ran" }] }, { actions: [KILL, send] }),
      });
      return regressionTrials(loadConfig(cwd, {}, undefined), cwd);
    };
    expect(refusal(() => trialsOf("theirs"))).toContain('it sends "theirs"');
    expect(trialsOf("read")[0].actions[1]).toMatchObject({ name: "read" });
    expect(JSON.stringify(trialsOf("read"))).not.toContain("touch");
  });
});
