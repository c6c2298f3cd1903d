import { hash } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ownRequests } from "../../src/core/scenario-calls.ts";
import { isSensitive } from "../../src/core/sensitive.ts";
import { redactConfig } from "../../src/commands/redact.ts";
import { composeCredentials } from "../../src/stack/docker/compose-secrets.ts";
import { credentialsOf } from "../../src/workload/credentials.ts";
import { labelOf } from "../../src/workload/evidence.ts";
import { renderUrl } from "../../src/workload/render.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { folderWith, load } from "../config/files.ts";

const VALUE = "q7Zr4mW9xT2kLp8v";
const TAIL = "a1B2c3D4e5".repeat(4);

function knowing(values) {
  const secrets = new Secrets();
  secrets.add(values);
  return secrets;
}

test.each(
  `APP_SECRETS SMTP_PASSWORD2 SECRETKEY KEY_BASE API_KEYS DB_PW DBPW STRIPE_SK GITHUB_PAT HASH_SALT SENTRY_DSN WEBHOOK
  AUTHTOKENS ADMINPASS dbPassWord MASTERKEY KEY2 CREDS OAUTH2CLIENT JWTSigningKey`.split(/\s+/),
)("the variable %s is a credential", (name) => {
  expect(credentialsOf(name, "plainword")).toContain("plainword");
});

test("words that only hold a credential's name are none", () => {
  const names = ["authors", "bypass", "compass", "secretary", "tokenizer", "path", "task", "design", "keyword"];
  expect(names.filter(isSensitive)).toEqual([]);
  expect(["MONKEY", "KEYCLOAK_REALM", "KEY_PREFIX"].flatMap((name) => credentialsOf(name, "plainword"))).toEqual([]);
});

test.each([
  ["API_KEYS", `first-of-two,${VALUE}`],
  ["API_KEYS", `v1:other v2:${VALUE}`],
  ["TOKENS", JSON.stringify(["a", VALUE])],
  ["CONFIG", JSON.stringify({ db: { passwords: [VALUE] } })],
  ["CONFIG", JSON.stringify({ secrets: { mail: VALUE } })],
  ["CONFIG", JSON.stringify({ inner: JSON.stringify({ key: VALUE }) })],
  ["REMOTE", `https://${VALUE}@git.test/a`],
  ["REMOTE", `https://${VALUE}:x-oauth-basic@git.test/a`],
  ["ALERTS", `https://chat.test/services/T0/${VALUE}`],
  ["MAPS", `https://maps.test/v1?z=1&k=${VALUE}`],
  ["CHECK", `redis-cli -h cache -a ${VALUE} ping`],
  ["CHECK", `mysqladmin ping -uroot -p${VALUE}`],
  ["CHECK", `curl -f -u ann:${VALUE} http://api`],
])("%s=%s gives up the secret inside it", (name, value) => {
  expect(credentialsOf(name, value)).toContain(VALUE);
});

test.each([
  ...["gh" + "p_", "github" + "_pat_", "gl" + "pat-", "sk" + "_live_", "wh" + "sec_", "xo" + "xb-", "AI" + "za"]
    .concat("np" + "m_", "sk" + "-ant-")
    .map((start) => start + TAIL),
  "AK" + "IA" + "A1B2C3D4E5F6G7H8",
  ["-----BEGIN RSA PRIV" + "ATE KEY-----", TAIL, "ab==", "-----END RSA PRIV" + "ATE KEY-----"].join("\n"),
  ["-----BEGIN PRIV" + "ATE KEY-----", TAIL, TAIL].join("\\n"),
])("shape %# is masked though we never saw it", (token) => {
  expect(new Secrets().mask(`got (${token}).`)).toBe("got (<redacted>).");
});

test.each([
  ["postgres://app:hunter2@db/app", "postgres://app:<redacted>@db/app"],
  ["DB_PASSWORD=unheard-of next=1", "DB_PASSWORD=<redacted> next=1"],
  ["{'apiKey': 'never seen here'}", "{'apiKey': '<redacted>'}"],
  [`x-api-key: ${VALUE}`, "x-api-key: <redacted>"],
  ...["token: malformed", "/a?token={long_name}&secret=${LONG_NAME}", "http://a:${PW}@b"].map((text) => [text, text]),
])("the app's text %s becomes %s", (text, masked) => {
  expect(new Secrets().mask(text)).toBe(masked);
});

test.each(["md5", "sha1", "sha256", "sha512"])("the %s of a secret is masked", (algorithm) => {
  const text = ["hex", "base64url"].map((encoding) => hash(algorithm, "hunter2", encoding)).join(" ");
  expect(knowing("hunter2").mask(text)).toBe("<redacted> <redacted>");
});

test("a long secret is masked when the app cuts it with no mark", () => {
  const secret = hash("sha256", "a");
  const text = [secret.slice(0, 14), secret.slice(5, 30), secret.slice(-13)].join(" ");
  expect(knowing(secret).mask(text)).toBe("<redacted> <redacted> <redacted>");
});

test.each(["eyJa-", "password=", "a=", 'token":"', "://a:", "sk-", "SG.a-", "-----BEGIN PRIV" + "ATE KEY-----", VALUE])(
  "a megabyte of %s takes no quadratic time",
  (unit) => {
    const text = unit.repeat(2 ** 20 / unit.length);
    const startedAtMs = performance.now();
    knowing(VALUE).mask(text);
    expect(performance.now() - startedAtMs).toBeLessThan(10_000);
  },
);

test.each([
  ["http://${HOST}:${PORT}/t/${TENANT}", "http://localhost:8080/t/<redacted>"],
  ["${BASE}", "http://localhost:8080/<redacted>"],
  ["http://${TENANT}.localhost:${PORT}", "http://<redacted>.localhost:8080"],
])("the base_url %s is shown as %s, and its host and port are no secret", (url, shown) => {
  const env = { HOST: "localhost", PORT: "8080", TENANT: "acme", BASE: "http://localhost:8080/acme/" };
  const { config, variables } = load(`base_url: ${url}`, "chaos.yaml", env);
  const secrets = knowing(variables);
  expect(redactConfig(config, secrets).base_url).toBe(shown);
  expect(secrets.mask("acme on localhost:8080")).toBe("<redacted> on localhost:8080");
});

test("what an experiment's configuration takes from the environment is sent, and not shown", () => {
  const configuration = Object.fromEntries(["base", "who", "port"].map((key) => [key, { type: "env", key }]));
  const method = [
    { name: "a", provider: { type: "http", url: "${base}/x?who=${who}" } },
    { name: "b", provider: { type: "process", path: "/bin/echo", arguments: "${who} ${port}" } },
  ];
  const env = { base: "http://localhost:8080/t/acme", who: "wile", port: "8080" };
  const { config, variables } = load(JSON.stringify({ title: "as ${who}", configuration, method }), "e.json", env);
  const [call, command] = ownRequests(config.scenarios[0]);
  expect(renderUrl("", call.path, { values: {}, variables })).toBe("http://localhost:8080/t/acme/x?who=wile");
  expect(command.run).toBe("/bin/echo wile 8080");
  const shown = JSON.stringify([redactConfig(config, knowing(variables)), labelOf(call)]);
  expect(shown).not.toMatch(/acme|wile/);
  expect(shown).toContain("<redacted> 8080");
});

test("mounted files of settings give up their credentials, and source code does not", () => {
  const dir = folderWith({
    "redis.conf": "port 6379\nrequirepass in-the-conf\n",
    "app/.env": "DB_PW='in-the-env'\n",
    "main.py": "token = request.headers\n",
  });
  const volumes = ["redis.conf", "app", "main.py"].map((name) => ({ type: "bind", source: join(dir, name) }));
  const configs = { a: { content: "db:\n  password: in-the-config\n" } };
  expect(new Set(composeCredentials({ services: { a: { volumes } }, configs }, {}))).toEqual(
    new Set(["in-the-conf", "in-the-env", "in-the-config"]),
  );
});

test("a value whose line was cut before its closing quote takes no later line with it", () => {
  expect(new Secrets().mask('{"secret":"Zk39dkw0Lq...\ncannot reach the store')).toBe(
    '{"secret":"<redacted>\ncannot reach the store',
  );
});
