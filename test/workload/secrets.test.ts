import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Tail } from "../../src/stack/docker/logs.ts";
import { credentialsIn, credentialsOf } from "../../src/workload/credentials.ts";
import { excerptOf } from "../../src/workload/evidence.ts";
import { isSensitive } from "../../src/core/sensitive.ts";
import { redactFields, Secrets } from "../../src/workload/secrets.ts";

const SECRET = "p@ss w/ö+rd!>>>???";

function knowing(...values) {
  const secrets = new Secrets();
  secrets.add(values);
  return secrets;
}

test.each([
  SECRET,
  "p%40ss%20w%2F%C3%B6%2Brd!%3E%3E%3E%3F%3F%3F",
  "p%40ss%20w%2f%c3%b6%2brd!%3e%3e%3e%3f%3f%3f",
  "p%40ss+w%2F%C3%B6%2Brd%21%3E%3E%3E%3F%3F%3F",
  "p%40ss%20w/%C3%B6%2Brd%21%3E%3E%3E%3F%3F%3F",
  "p@ss w/\\u00f6+rd!>>>???",
  "p@ss w\\/\\u00f6+rd!>>>???",
  Buffer.from(SECRET).toString("base64"),
  encodeURIComponent(Buffer.from(SECRET).toString("base64")),
  encodeURIComponent(encodeURIComponent(SECRET)),
  btoa(encodeURIComponent(SECRET)),
  "p@ss w/ö+rd!&gt;&gt;&gt;???",
  "p@ss w&#x2F;&#246;&#43;rd!&#62;&#62;&#62;???",
  "p@ss w/\\u00F6\\u002Brd!\\u003e\\u003e\\u003e???",
  "p@ss w/\\xc3\\xb6+rd!>>>???",
  Buffer.from(SECRET).toString("latin1"),
  Buffer.from(SECRET).toString("hex"),
  Buffer.from(SECRET).toString("base64").replace(/.{10}/, "$&\r\n"),
])("the spelling %s is masked", (spelling) => {
  expect(knowing(SECRET).mask(`a ${spelling} b`)).toBe("a <redacted> b");
});

test("a secret is masked wherever it stands, inside a longer base64 text too", async () => {
  await fc.assert(
    fc.property(
      fc.string({ minLength: 12 }),
      fc.string(),
      fc.string(),
      fc.constantFrom("base64", "base64url"),
      (secret, before, after, encoding) => {
        const secrets = knowing(secret);
        expect(secrets.mask(before + secret + after)).not.toContain(secret);
        const kept = secrets.mask(Buffer.from(before + secret + after).toString(encoding)).replaceAll("<redacted>", "");
        // What is left spells the neighbours, and a few bits of each end.
        expect(kept.length).toBeLessThanOrEqual(((before.length + after.length) * 4) / 3 + 6);
      },
    ),
    { seed: 1 },
  );
});

const html = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
const ENCODERS = [
  (text) => text,
  (text) => encodeURIComponent(text),
  (text) => new URLSearchParams({ a: text }).toString().slice(2),
  (text) => JSON.stringify(text).slice(1, -1),
  html,
];

test("a secret is masked whole under any two layers of escapes", async () => {
  const secret = fc.string({ unit: fc.constantFrom(..."aZ9 /+=&<\"'%é日\\".split("")), minLength: 6 });
  await fc.assert(
    fc.property(secret, fc.constantFrom(...ENCODERS), fc.constantFrom(...ENCODERS), (inside, first, second) => {
      const value = `s${inside}s`;
      expect(knowing(value).mask(`(${second(first(value))})\n`)).toBe("(<redacted>)\n");
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["a log line", 2000, (text) => new Tail().add(Buffer.from(text)).lines(false)[0]],
  ["an excerpt", 300, (text) => excerptOf(text, new Secrets())],
])("a secret that the end of %s cuts is masked later, wherever the cut falls", (_, limit, cut) => {
  const secrets = knowing(SECRET);
  for (const spelt of [...ENCODERS.map((encode) => encode(SECRET)), Buffer.from(SECRET).toString("base64")]) {
    for (let kept = 8; kept < spelt.length; kept += 1)
      expect(secrets.mask(cut(`${"x".repeat(limit - kept)}${spelt} and more`))).toMatch(/^x+<redacted>\.\.\.$/);
  }
});

test("an excerpt hides a secret at the end of what it reads", () => {
  expect(excerptOf(" ".repeat(16_384 - 9) + SECRET, knowing(SECRET))).toBe("<redacted>...");
});

test("a password from a URL is masked once the app has decoded it and put it in base64", () => {
  expect(knowing(encodeURIComponent(SECRET)).mask(Buffer.from(SECRET).toString("base64"))).toBe("<redacted>");
});

test("a token in an answer that missed is learnt, so that the log loses it too", () => {
  const secrets = new Secrets();
  secrets.fieldNames.add("ticket");
  const body = { ticket: "never-captured-1", token: "never-captured-2", pwd: "1", note: "nothing to hide here" };
  expect(JSON.parse(excerptOf(JSON.stringify(body), secrets))).toEqual({
    ...body,
    ticket: "<redacted>",
    token: "<redacted>",
    pwd: "<redacted>",
  });
  expect(secrets.mask("gave never-captured-1, never-captured-2")).toBe("gave <redacted>, <redacted>");
});

test("a token that we never saw is masked by its shape", () => {
  const jwt = [{ alg: "HS256" }, { sub: "1234" }].map((part) => btoa(JSON.stringify(part)).replaceAll("=", ""));
  expect(knowing().mask(`got ${jwt.join(".")}.c2ln, Bearer 0123456789abcdefghij; Bearer realm`)).toBe(
    "got <redacted>, Bearer <redacted>; Bearer realm",
  );
});

test("a sentence of ours keeps its names", () => {
  const secrets = knowing("postgres", "elasticsearch", SECRET);
  secrets.spared.add("elasticsearch");
  expect(secrets.maskQuoted(`postgres and elasticsearch refused ${SECRET}`)).toBe(
    "postgres and elasticsearch refused <redacted>",
  );
});

test("thousands of tokens that start alike are each masked", () => {
  const tokens = Array.from({ length: 5000 }, (_, index) => `session-of-user-${index}-end`);
  expect(knowing(...tokens).mask(tokens.join(" "))).toBe(tokens.map(() => "<redacted>").join(" "));
});

test.each([
  ["RAILS_MASTER_KEY", "abcd", ["abcd"]],
  ["POSTGRES_PASSWORD", "1234", ["1234"]],
  ["NEO4J_AUTH", "neo4j/abcd", ["neo4j/abcd", "abcd"]],
  ["DATABASE", "shop:ab@cd@tcp(db:3306)/shop", ["ab@cd"]],
  ["DSN", "shop:ab@cd@tcp(db:3306)/shop", ["shop:ab@cd@tcp(db:3306)/shop", "ab@cd"]],
  ["SENTRY", "https://0123456789abcdef@errors.test/1", ["0123456789abcdef"]],
  ["FEED", "http://auth:8000/feed?page=1&api_key=abcd", ["abcd"]],
  ["OPTIONS", '{"user":"ann","password":"ab cd"}', ["ab cd"]],
  ["POSTGRES_HOST_AUTH_METHOD", "trust", []],
  ["SESSION_STORE", "redis", []],
  ["STRIPE_PUBLIC_KEY", "abcd", []],
])("the credentials of %s=%s", (name, value, credentials) => {
  expect(credentialsOf(name, value)).toEqual(credentials);
});

test.each([
  ["redis-server --requirepass abcd --port 6379", ["abcd"]],
  ["curl -H 'Authorization: Bearer abcd' --data token='ef gh'", ["abcd", "ef gh"]],
  ["PGPASSWORD=$POSTGRES_PASSWORD psql --no-password shop", []],
])("the credentials of the line %s", (line, credentials) => {
  expect(credentialsIn(line)).toEqual(credentials);
});

test("overlapping secrets, each line of a key, and numbers", () => {
  expect(knowing("abcdef", "defghi").mask("abcdefghi.")).toBe("<redacted>.");
  expect(knowing("first line\nsecond line").mask("got second line")).toBe("got <redacted>");
  expect(knowing(123_456).maskValues({ pin: [123_456], other: 5 })).toEqual({ pin: ["<redacted>"], other: 5 });
});

test("what is too short or too common to hide stays", () => {
  expect(knowing("abc", true, "none", "").mask("abc true none")).toBe("abc true none");
});

test("a container's environment gives its credentials and no more", () => {
  const secrets = new Secrets();
  const env = {
    POSTGRES_PASSWORD: "hunter2",
    URL: "postgres://shop:p%40ss1@db/shop",
    DSN: "Host=db;Password=other1;",
    TOKEN_TTL: "3600",
    POSTGRES_USER: "shop",
  };
  for (const [name, value] of Object.entries(env)) secrets.add(credentialsOf(name, value));
  expect(secrets.mask("hunter2 p@ss1 p%40ss1 other1 3600 shop")).toBe(
    "<redacted> <redacted> <redacted> <redacted> 3600 shop",
  );
});

test("the names of credentials", () => {
  expect(
    ["Authorization", "set-cookie", "X-Api-Key", "accessToken", "PGPASSWORD", "client_secret"].filter(
      (name) => !isSensitive(name),
    ),
  ).toEqual([]);
  expect(["author", "passenger", "Idempotency-Key", "id"].filter(isSensitive)).toEqual([]);
});

test("literal credentials are redacted, and placeholders stay", () => {
  const learnt = [];
  const fields = {
    user: "ann",
    auth: { pin: 1234 },
    Authorization: "Bearer ${TOKEN}",
    token: "Bearer abcd",
    password: "pre-{id}",
  };
  expect(redactFields(fields, (literal) => learnt.push(literal))).toEqual({
    ...fields,
    auth: { pin: "<redacted>" },
    token: "<redacted>",
    password: "<redacted>{id}",
  });
  expect(learnt).toEqual(["1234", "abcd", "pre-"]);
});
