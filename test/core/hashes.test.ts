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

test("a fingerprint is of the dimension, the service that was hit, and the victim", () => {
  const own = fingerprintOf("recovers", "db", "read");
  expect(fingerprintOf("recovers", "api -> db:5432", "read")).toBe(own);
  expect([
    fingerprintOf("keeps_data", "db", "read"),
    fingerprintOf("recovers", "api", "read"),
    fingerprintOf("recovers", "db", "list"),
  ]).not.toContain(own);
});

test("a fingerprint can be pasted under accept with no quotes", async () => {
  await fc.assert(
    fc.property(fc.string(), (victim) => {
      const fingerprint = fingerprintOf("recovers", "db", victim);
      expect(load(`accept: [{ fingerprint: ${fingerprint}, reason: known }]`).config.accept[0].fingerprint).toBe(
        fingerprint,
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
