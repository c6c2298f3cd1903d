import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Names } from "../../../src/compat/chaos-toolkit/names.ts";
import { renderText } from "../../../src/workload/render.ts";
import { load, refusal } from "../../config/files.ts";
import { action, http, hypothesis, loadExperiment, program } from "./experiments.ts";

const HEALTH = http("http://localhost:8080/health");

test("JSON and YAML give one scenario, with its pauses, background work, refs and rollbacks", () => {
  const experiment = {
    title: "lose ${victim}",
    tags: ["db"],
    contributions: { availability: "high" },
    configuration: { victim: "db", wait: { type: "env", key: "WAIT", default: 9, env_var_type: "float" } },
    ...hypothesis({ ...HEALTH, timeout: [1, 2] }, 200, { pauses: { before: 1 } }),
    method: [action(program("echo", ["$victim"]), { pauses: { after: "${wait}" } }), { ref: "look", background: true }],
    rollbacks: [{ ref: "act" }],
  };
  const { scenario } = loadExperiment(experiment, { WAIT: "2.5" });
  const act = { name: "act", request: { run: ["echo", "db"], timeout: 600 }, pause_after: 2.5, judged: false };
  expect(scenario).toMatchObject({
    name: "lose db",
    tags: ["db"],
    probes: [],
    hypothesis: {
      when: ["before", "after"],
      probes: [{ judged: true, request: { timeout: 3, tolerance: { type: "status", among: [200] } } }],
    },
    method: [act, { name: "look", background: true, pause_before: 1, judged: false }],
    rollbacks: [act],
    rollback_strategy: "unless-aborted",
  });
  expect(loadExperiment(experiment, { WAIT: "2.5" }, "experiment.json").scenario).toEqual(scenario);
});

test("an experiment that is named as the config runs alone, with its own strategies", () => {
  const runtime = { hypothesis: { strategy: "continuously" }, rollbacks: { strategy: "deviated" } };
  const text = JSON.stringify({ title: "alone", method: [], runtime, ...hypothesis(HEALTH, 200) });
  expect(load(text, "experiment.json").config).toMatchObject({
    explore: [],
    scenarios: [
      { name: "alone", hypothesis: { when: ["before", "during", "after"] }, rollback_strategy: "on-deviation" },
    ],
  });
});

test("no secret is in the scenario, wherever it was defined and used", () => {
  const { scenario, variables } = loadExperiment(
    {
      title: "with $token",
      configuration: {
        db_password: "hunter-one",
        dsn: { type: "env", key: "DSN" },
        key: { type: "env", key: "API_KEY" },
      },
      secrets: { app: { token: { type: "env", key: "T" }, pin: 4711 } },
      ...hypothesis(http("http://me:hunter-two@localhost:8080/?k=${key}"), { type: "regex", pattern: "$pin" }),
      method: [action(program("echo", "$dsn $db_password ${token}"))],
    },
    { T: "hunter-three", DSN: "postgres://u:hunter-four@localhost:5432/shop", API_KEY: "hunter-five" },
  );
  expect(JSON.stringify(scenario)).not.toMatch(/hunter|4711/);
  expect(Object.values(variables)).toEqual(
    expect.arrayContaining(["hunter-one", "hunter-three", "hunter-five", "4711", btoa("me:hunter-two")]),
  );
});

test("text with no name of the experiment's in it is sent as it is written", async () => {
  const names = new Names("experiment.json");
  const texts = fc.array(fc.constantFrom("$", "{", "}", "a", "unique", " ")).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(texts, (text) => renderText(names.text(text), { values: {}, variables: {} }) === text),
    { seed: 1, numRuns: 2000 },
  );
});

test("all that needs Python or Vault is refused at once, by name and line", () => {
  const text = `title: not for us
secrets:
  db:
    password: { type: vault, path: db/main }
controls:
  - { name: tracing, provider: { type: python, module: chaostracing.control } }
method:
  - type: action
    name: kill a pod
    provider: { type: python, module: chaosk8s.pod.actions, func: terminate_pods }
  - ref: kill a pod
`;
  expect(refusal(() => load(text, "e.yaml")).split("\n")).toEqual([
    expect.stringMatching(/^e.yaml:4:5 .* the secret "password" needs Vault/),
    expect.stringMatching(/^e.yaml:10:5 .* "kill a pod" needs Python \(chaosk8s.pod.actions.terminate_pods\)/),
    expect.stringMatching(/^e.yaml:6:5 .* the control "tracing" needs Python/),
  ]);
});

test.each([
  [{ method: [action(HEALTH), { ref: "acts" }] }, /method\[1\].ref: no activity .* "acts". Did you mean "act"/],
  [{ method: [{ name: "idle" }] }, /it does nothing/],
  [{ method: [action({ type: "htpp" })] }, /Did you mean "http"/],
  [{ method: [action(http("localhost:8080"))] }, /url: expected an address/],
  [{ method: [action(program("./gone.sh"))] }, /there is no program ".\/gone.sh"/],
  [{ method: [action(HEALTH, { pauses: { after: "${gone}" } })] }, /pauses.after: expected/],
  [{ configuration: { a: { type: "env", key: "GONE" } } }, /configuration.a: the variable GONE is not set/],
  [{ configuration: { a: { type: "env", key: "PATH", env_var_type: "int" } } }, /PATH does not hold .* int/],
  [hypothesis(HEALTH, undefined), /needs a `tolerance`/],
  [hypothesis(HEALTH, true), /true never equals/],
  [hypothesis(HEALTH, "ok"), /text never equals .* target: body/],
  [hypothesis(HEALTH, { type: "regex", pattern: "(" }), /pattern: Invalid regular expression/],
  [hypothesis(HEALTH, { type: "regex", pattern: "a", target: "stdout" }), /gives no stdout/],
  [hypothesis(HEALTH, { type: "range", range: [2, 1] }), /smaller number first/],
  [hypothesis(HEALTH, { type: "jsonpath", path: "$.a[" }), /path: expected .* at character 5/],
])("%j is refused", (experiment, message) => {
  const said = refusal(() => loadExperiment(experiment));
  expect(said).toMatch(/^experiment.yaml:\d+:\d+ /);
  expect(said).toMatch(message);
});
