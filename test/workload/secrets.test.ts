import fc from "fast-check";
import { expect, test } from "vitest";
import { isSensitive, redactFields, Secrets } from "../../src/workload/secrets.js";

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
])("the spelling %s is masked", (spelling) => {
  expect(knowing(SECRET).mask(`a ${spelling} b`)).toBe("a <redacted> b");
});

test("a secret is masked wherever it stands, inside a longer base64 text too", () => {
  fc.assert(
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
  for (const [name, value] of Object.entries(env)) secrets.addFromEnvironment(name, value);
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
