import { expect, test } from "vitest";
import { readTrace } from "../../src/config/trace-file.ts";
import { learnConfigSecrets, redactConfig } from "../../src/commands/redact.ts";
import { replayConfig } from "../../src/commands/trust.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { folderWith, load, refusal } from "../config/files.ts";

const configWith = (scenario, more = "") =>
  load(`${more}\nscenarios: [{ name: s, ${scenario} }]`, "chaos.yaml", { KEY: "k" }).config;

function stored(config) {
  const secrets = new Secrets();
  learnConfigSecrets(config, secrets);
  const watched = { background: [], breakers: {} };
  const compose = redactConfig(config, secrets);
  const trace = { runner: "compose", schema_version: 1, seed: 7, config_file: null, failure_signature: null };
  return JSON.stringify({ ...trace, watched, actions: [], compose });
}

const replayed = (text, local) =>
  replayConfig("t.json", readTrace(folderWith({ "t.json": text }), "t.json"), local).scenarios;

test("a scenario of plain calls replays from its trace alone", () => {
  const config = configWith(`
    hypothesis: { probes: [root] }, probes: [{ path: /a, band: { sigma: 3 } }, { tcp: "db:1", send: hi }],
    method: [{ link: edge, faults: refuse, during: [{ request: root, expect_status: 503 }] }, { duration: 1 }, { path: /b }],
    during: [{ path: /c, echo_headers: x-id }], controls: [{ path: /d, after: post }], post: { integrity: [root] }`);
  expect(replayed(stored(config), load("").config)).toEqual(config.scenarios);
});

test.each([
  "method: [{ run: theirs }]",
  "method: [], rollbacks: [{ run: theirs }]",
  "method: [], controls: [{ run: theirs, before: method }]",
  "method: [], probes: [{ path: 'http://theirs.test/' }]",
  "method: [{ tcp: 'db:1', send: '${KEY}' }]",
  "method: [], load: { rate: 5 }",
])("one with %s comes from the local config, or not at all", (scenario) => {
  const [text, local] = [stored(configWith(scenario)), configWith("method: [{ run: mine }]")];
  expect(replayed(text, local)).toEqual(local.scenarios);
  expect(refusal(() => replayed(text, load("").config))).toContain("must come from the local config");
});

test("a running stack gets only local scenarios", () => {
  const local = configWith("method: []", "attach: true");
  expect(replayed(stored(configWith("method: [{ method: DELETE, path: /all }]")), local)).toEqual(local.scenarios);
});

test("a trace holds no secret of a scenario", () => {
  const text = stored(
    configWith(`method: [{ path: /, headers: { authorization: Bearer first-secret } }, { tcp: "db:1", send: password=second-secret }],
      controls: [{ run: "notify --token=third-secret", after: method }]`),
  );
  expect(text).not.toContain("-secret");
});
