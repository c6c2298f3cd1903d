import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprintOf, sha256, signatureOf } from "../../src/core/hashes.ts";
import { load } from "../config/files.ts";

const failure = {
  kind: "unexpected_status",
  message: "boom",
  action_index: 3,
  action_name: "read",
  evidence: ["not hashed"],
};

test("the signature is ordeal's", () => {
  expect(signatureOf(failure)).toBe("5df30a54a6f0e5d29a1e3c4517a186ec882e6893f0af2d3809e7d7a45fb7afa0");
  expect(signatureOf({ ...failure, action_name: "é😀" })).toBe(
    sha256('{"action_index":3,"action_name":"\\u00e9\\ud83d\\ude00","kind":"unexpected_status","message":"boom"}'),
  );
});

test("a fingerprint is of each of its parts, in its place", () => {
  const own = fingerprintOf(["availability", "api", "db"]);
  expect(own).toMatch(/^[a-f][\da-f]{7}$/);
  expect([
    fingerprintOf(["durability", "api", "db"]),
    fingerprintOf(["availability", "web", "db"]),
    fingerprintOf(["availability", "api", "cache"]),
    fingerprintOf(["availability", "db", "api"]),
    fingerprintOf(["availability", "apid", "b"]),
  ]).not.toContain(own);
});

test("a fingerprint can be pasted under accept with no quotes", async () => {
  await fc.assert(
    fc.property(fc.string(), (victim) => {
      const fingerprint = fingerprintOf(["checks", "db", victim]);
      expect(load(`accept: [{ fingerprint: ${fingerprint}, reason: known }]`).config.accept[0].fingerprint).toBe(
        fingerprint,
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
