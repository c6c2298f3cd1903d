import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TIME } from "../../src/core/profile.ts";
import { trialsOf, failingIn, userOfStore } from "./store.ts";

test.each([
  [["create", "read"], {}],
  [["set", "get"], { get: ["set"] }],
  [["create", "update", "read"], { read: ["update"] }],
  [["create", "pay", "read", "receipt"], {}],
  [["create", "read", "delete"], {}],
  [["create", "update", "read", "delete"], { read: ["update"] }],
  [["create", "pay", "receipt", "delete"], {}],
])(
  "a correct store meets every expected read of %j, whatever is lost, late or unanswered",
  async (names, invalidatedBy) => {
    await fc.assert(
      fc.asyncProperty(trialsOf(names, 4), async (trials) => {
        expect(await failingIn(trials, names, invalidatedBy)).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

test("an acknowledged write that is lost stays expected, whatever becomes of the writes after it", async () => {
  const user = userOfStore(["create", "read"]);
  for (const fate of ["answered", "dropped", "lost", "answered", "unanswered"]) await user.send("create", fate);
  expect(user.failing()).toEqual([["read", { id: 2, text: 2 }]]);
});

test.each([
  [["set", "get"], { get: ["set"] }, "get"],
  [["create", "update", "read"], { read: ["update"] }, "read"],
  [["create", "pay", "receipt"], {}, "receipt"],
])("the last write of %j is caught if it is acknowledged and lost", async (names, invalidatedBy, reader) => {
  const user = userOfStore(names, invalidatedBy);
  for (const name of names) await user.send(name, name === names.at(-2) ? "dropped" : "answered");
  expect(user.failing()).toEqual([[reader, expect.anything()]]);
});

test("an unknown outcome is settled by the recovery", async () => {
  const user = userOfStore(["set", "get"], { get: ["set"] });
  await user.send("set", "lost");
  await user.send("set", "dropped");
  expect(user.failing()).toEqual([]);
  user.expected.settle();
  await user.send("set", "dropped");
  expect(user.failing()).toEqual([["get", { text: 3 }]]);
});

test("what expires by itself is never expected", async () => {
  const user = userOfStore(["set", "get"], { get: [TIME] });
  await user.send("set");
  expect(user.expected.all).toEqual([]);
});
