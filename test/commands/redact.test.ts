import { join } from "node:path";
import { expect, test } from "vitest";
import { learnConfigSecrets, learnVariables, redactLogs, redactTrace } from "../../src/commands/redact.ts";
import { composeCredentials, envFileVariables } from "../../src/stack/docker/compose-secrets.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { gaveUp, historyOf, sent } from "../checkers/history.ts";
import { configOf, folderWith, load } from "../config/files.ts";

test("a value that is sent as a credential is one, whatever its name", () => {
  const secrets = new Secrets();
  const config = configOf({
    initial_state: { a: "from the start" },
    requests: [
      { path: "/{id}?access_token={b}&page={page}", headers: { Authorization: "Bearer {a}", accept: "{type}" } },
      { json: { login: { password: "{c}" } } },
      { run: "curl -H 'X-Api-Key: {d}' $CHAOS_BASE_URL" },
    ],
  });
  learnConfigSecrets(config, secrets);
  expect([...secrets.valueNames].toSorted()).toEqual(["a", "b", "c", "d"]);
  expect(secrets.mask("from the start")).toBe("<redacted>");
});

test("of our own environment, long credentials count, and paths and short words do not", () => {
  const secrets = new Secrets();
  const folder = folderWith();
  learnVariables({ NPM_TOKEN: "0123456789abcdef", PWD: folder, XDG_SESSION_CLASS: "user" }, secrets);
  expect(secrets.mask(`0123456789abcdef ${folder} user`)).toBe(`<redacted> ${folder} user`);
});

test("a Compose model gives up its credentials", () => {
  const dir = folderWith({ "key.txt": "in a file", ".env": '\uFEFFFROM_ENV="in .env"\r\n' });
  const service = {
    environment: { DB_PASSWORD: "pa$$$$word", HOST: "db", UNSET: null },
    command: ["redis-server", "--requirepass", "on-the-line"],
    entrypoint: null,
    build: { args: { NPM_TOKEN: "for the build" } },
  };
  const secrets = { a: { file: join(dir, "key.txt") }, b: { environment: "FROM_ENV" } };
  expect(composeCredentials({ services: { service }, secrets }, envFileVariables(configOf(), dir))).toEqual([
    "pa$$word",
    "for the build",
    "on-the-line",
    "in a file",
    "in .env",
  ]);
});

test("a token that showed before it was captured is masked when the trace is written", () => {
  const [secrets, token] = [new Secrets(), "Learnt-too-late"];
  secrets.add([token, "postgres"]);
  const record = {
    kind: "request",
    name: "postgres",
    params: { url: `/${token}`, service: "postgres" },
    result: { headers: { location: token, [token.toLowerCase()]: "1" }, captured_state: { all: { [token]: token } } },
  };
  const failure = { victim: "postgres", evidence: [`postgres said ${token}`] };
  const compose = configOf({ base_url: `http://localhost/${token}` });
  const evidence = [`it said ${token}`];
  const mismatch = { kind: "unexpected_body", message: "it is wrong", evidence } as const;
  const history = historyOf(
    [
      sent("postgres", "read-back", { mismatch, excerpt: token, open_body: token, fields: { [`a.${token}`]: "1" } }),
      { type: "readiness", unready: { victim: "postgres", message: "it is not ready", evidence } },
      { type: "error", kind: "compose_command", message: `${token} failed`, evidence },
      gaveUp(0, evidence),
    ],
    { profile: { fields: { postgres: { stable: [`a.${token}`], own: [`a.${token}`], derived: [`a.${token}`] } } } },
  );
  const redacted = redactTrace({ compose, history, actions: [record], final_state: { a: token }, failure }, secrets);
  expect(JSON.stringify(redacted)).not.toMatch(/learnt/i);
  expect(redacted).toMatchObject({
    actions: [{ name: "postgres", params: { service: "postgres" } }],
    failure: { victim: "postgres", evidence: ["postgres said <redacted>"] },
  });
});

test("a scenario in a trace loses its secrets, and keeps its names and numbers", () => {
  const { config } = load(`scenarios:
  - probes: [{ tcp: "postgres:5432", send: "AUTH hunter2" }]
    method: [{ service: postgres, faults: [pause], duration: 5000 }, { service: postgres, run: "login hunter2" }]`);
  const secrets = new Secrets();
  secrets.add(["postgres", "hunter2", 5000]);
  const { compose } = redactTrace(
    { compose: config, history: historyOf([]), actions: [], final_state: {}, failure: null },
    secrets,
  );
  expect(JSON.stringify(compose)).toBe(JSON.stringify(config).replaceAll("hunter2", "<redacted>"));
});

test("base64 that a log wraps over lines is masked", () => {
  const secrets = new Secrets();
  secrets.add("a secret that is wrapped");
  const lines = ["before", ...btoa("a secret that is wrapped").match(/.{1,10}/g)!, "after"];
  expect(redactLogs([{ service: "api", lines }], secrets)[0].lines).toEqual(["before", "<redacted>", "after"]);
});
