import { describe, expect, test } from "vitest";
import { answers } from "../../src/checkers/answers.ts";
import { availability } from "../../src/checkers/availability.ts";
import { checks } from "../../src/checkers/checks.ts";
import { durability } from "../../src/checkers/durability.ts";
import { answered, attempt, NO_ANSWER, type Part, RESET, sent, under, verdictOf, WRONG } from "./history.ts";

const LOST = [{ victim: "read", data: "lost_write" }];

describe("durability", () => {
  const readBack = (...details: object[]) => sent("read", "read-back", ...details);

  test("a write that reads back holds, and one that does not is lost", () => {
    expect(verdictOf(durability, [attempt(readBack())])).toBe("held");
    expect(verdictOf(durability, [attempt(readBack(answered(404)))])).toMatchObject(LOST);
    expect(verdictOf(durability, [attempt(readBack(WRONG))])).toMatchObject(LOST);
  });

  test("a write that shows late is spared, and one that never does is not", () => {
    const missing = attempt(readBack(answered(404)));
    expect(verdictOf(durability, [missing, attempt(readBack())])).toBe("held");
    expect(verdictOf(durability, [missing, missing])).toMatchObject(LOST);
  });

  test.each([401, 403, 419, 429, 503])("a %i is no lost write, and is still a failure", (status) => {
    const parts = [attempt(readBack(answered(status)))];
    expect(verdictOf(durability, parts)).toBe("untested");
    expect(verdictOf(availability, parts)).toMatchObject([{ status }]);
  });

  test("a write that is gone after a new login is lost", () => {
    const denied = readBack(answered(401), { label: "denied" });
    const again = readBack(answered(404), { retries: "denied" });
    expect(verdictOf(durability, [attempt(denied, sent("log in", "login"), again)])).toMatchObject(LOST);
  });

  test("what a user who had to sign up afresh wrote is unknown, though others' writes read back", () => {
    const denied = readBack(answered(401), { label: "denied" });
    const signUp = sent("sign up", "login", { retries: "denied" });
    expect(verdictOf(durability, [attempt(denied, signUp, readBack())])).toBe("unknown");
    expect(verdictOf(durability, [attempt(denied, signUp, readBack(answered(404)))])).toMatchObject(LOST);
  });

  test("a read that other writes outdate earns nothing, and can still fail", () => {
    const changes = { profile: { unreliable: ["read"] } };
    expect(verdictOf(durability, [attempt(readBack())], changes)).toBe("untested");
    expect(verdictOf(durability, [attempt(readBack(WRONG))], changes)).toMatchObject(LOST);
  });

  describe("against what was read before", () => {
    const profile = { fields: { read: { stable: ["id", "title", "state"], own: ["id", "title"] } } };
    const BEFORE = { id: "1", title: "a", state: "open", now: "noon" };
    const after = (fields: object, between: Part = []) =>
      verdictOf(
        durability,
        [
          sent("read", "judged", { fields: BEFORE, label: "earlier" }),
          under(RESET),
          between,
          attempt(readBack({ fields, before: "earlier" })),
        ],
        { profile },
      );
    const newThing = (state: string) => attempt(sent("read", "round", { fields: { id: "2", title: "b", state } }));
    const changedAt = (path: string) => [
      { ...LOST[0], kind: "changed_answer", evidence: [expect.stringContaining(`at ${path},`), expect.any(String)] },
    ];

    test("a field that changes by itself may differ, and a stable one may not", () => {
      expect(after({ ...BEFORE, now: "night" })).toBe("held");
      expect(after({ ...BEFORE, now: "night", title: "b" })).toMatchObject(changedAt("title"));
    });

    test("a field that all things shared may change for all of them, and not for the old one alone", () => {
      expect(after({ ...BEFORE, state: "new" }, newThing("new"))).toBe("held");
      expect(after({ ...BEFORE, state: "new" }, newThing("open"))).toMatchObject(changedAt("state"));
    });

    test("one missing field is judged once a new thing has been read, and a blank answer at once", () => {
      const { title: _title, ...rest } = BEFORE;
      expect(after(rest)).toBe("held");
      expect(after(rest, newThing("open"))).toMatchObject(changedAt("title"));
      expect(after({})).toMatchObject(changedAt("id, title"));
    });

    test("with no earlier read, only an answer with none of a thing's own fields is a loss", () => {
      const first = (fields: object) =>
        verdictOf(
          durability,
          [sent("create", "judged", { label: "write" }), attempt(readBack({ fields, before: "write" }))],
          { profile },
        );
      expect(first({ id: "9" })).toBe("held");
      expect(first({ state: "open" })).toMatchObject(LOST);
    });
  });
});

describe("checks", () => {
  const check = (details = {}) => attempt(sent("balance", "check", details));
  const FAILED = [{ victim: "balance", data: "failed_check" }];

  test("a check holds or fails, and with none nothing is tested", () => {
    expect(verdictOf(checks, [check()])).toBe("held");
    expect(verdictOf(checks, [check(WRONG)])).toMatchObject(FAILED);
    expect(verdictOf(checks, [attempt(sent("list", "round"))])).toBe("untested");
  });

  test("one that comes to hold is spared, and one that held only at first is not", () => {
    expect(verdictOf(checks, [check(WRONG), check()])).toBe("held");
    expect(verdictOf(checks, [check(), check(WRONG)])).toMatchObject(FAILED);
  });

  test("one that gets no answer says nothing of the data, and is still a failure", () => {
    expect(verdictOf(checks, [check(NO_ANSWER)])).toBe("untested");
    expect(verdictOf(availability, [check(NO_ANSWER)])).toMatchObject([{ victim: "balance" }]);
  });

  test("a scenario's integrity call is a check", () => {
    expect(verdictOf(checks, [attempt(sent("list", "integrity"))])).toBe("held");
    expect(verdictOf(checks, [attempt(sent("list", "integrity", WRONG))])).toMatchObject([{ data: "failed_check" }]);
  });
});

describe("answers", () => {
  const WRONG_LIST = [{ victim: "list", data: "wrong_value" }];

  test("a wrong answer under the fault is spared, and one after it is found", () => {
    const fault = under(RESET, [sent("list", "in-fault", WRONG)]);
    expect(verdictOf(answers, [fault, attempt(sent("list", "round"))])).toBe("untested");
    expect(verdictOf(answers, [fault, attempt(sent("list", "round", WRONG))])).toMatchObject(WRONG_LIST);
  });

  test("a wrong status alone is no wrong data, and is still a failure", () => {
    const parts = [attempt(sent("list", "round", answered(404)))];
    expect(verdictOf(answers, parts)).toBe("untested");
    expect(verdictOf(availability, parts)).toMatchObject([{ status: 404 }]);
  });

  test("one that may only follow from a failed write is spared, and one after a good write is not", () => {
    const after = (write = {}) => [attempt(sent("create", "round", write), sent("list", "round", WRONG))];
    expect(verdictOf(answers, after(answered(500)))).toBe("untested");
    expect(verdictOf(answers, after())).toMatchObject(WRONG_LIST);
  });
});
