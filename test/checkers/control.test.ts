import { describe, expect, test } from "vitest";
import { explainedBy, sameIn } from "../../src/checkers/control.ts";
import { judge, standingFailure } from "../../src/checkers/judge.ts";
import { answered, attempt, historyOf, kill, NO_ANSWER, type Part, sent, under } from "./history.ts";

/** Both end in one attempt with these operations. `earlier` is what both sent before it. */
function explained(replay: Part[], control: Part[], earlier: Part = []) {
  const failure = standingFailure(historyOf([earlier, attempt(replay)]))!;
  return explainedBy(historyOf([earlier, attempt(control)]), failure, failure.operation);
}

const read = (details = {}) => sent("read", "read-back", details);
const list = (details = {}) => sent("list", "round", details);
const GONE = answered(404);
const DOWN: Part = { type: "down", service: "api", exit_code: 1 };

describe("a failure is a finding only if the control lacks it", () => {
  test.each([
    ["an expiry", GONE, "needs_no_fault"],
    ["no answer", NO_ANSWER, "needs_no_fault"],
    ["a spent quota", answered(429), "rate_limited"],
  ])("%s", (_, details, why) => {
    expect(explained([read(details)], [read(details)])).toBe(why);
    expect(explained([read(details)], [read()])).toBeUndefined();
  });

  test("a write that is refused a second time", () => {
    const unseen = sent("create", "in-fault", { outcome: "unknown", answer: "dropped" });
    const refused = [sent("create", "round", answered(409))];
    expect(explained(refused, refused, unseen)).toBe("write_in_doubt");
    expect(explained(refused, refused)).toBe("needs_no_fault");
    expect(explained(refused, [sent("create", "round")], unseen)).toBeUndefined();
  });
});

test.each<[string, Part[], Part[], string | undefined]>([
  ["wrong data where the faults left no answer", [read(NO_ANSWER)], [read(GONE)], undefined],
  ["a spent quota where the faults left no answer", [read(NO_ANSWER)], [read(answered(429))], undefined],
  ["wrong data where a service stayed down", [DOWN], [read(GONE)], undefined],
  [
    "wrong data, and then an answer where the faults left none",
    [read(), list(NO_ANSWER)],
    [read(GONE), list()],
    undefined,
  ],
  ["wrong data, and then no answer either", [read(), list(NO_ANSWER)], [read(GONE), list(NO_ANSWER)], "needs_no_fault"],
  ["wrong data before it came to the loss", [read(), read(GONE)], [read(GONE), read()], "needs_no_fault"],
  ["a failure only after the one that the faults caused", [read(GONE), list()], [read(), list(GONE)], undefined],
  ["the same request failing a little later", [read(GONE), read()], [read(), read(GONE)], "needs_no_fault"],
])("a control with %s", (_, replay, control, why) => {
  expect(explained(replay, control)).toBe(why);
});

test("a session that ends with no fault too is no weakness, whichever request meets its end", () => {
  const loggedOutAt = (request: string) => attempt(sent(request, "round", answered(401)), sent("log in", "login"));
  const [weakness] = judge(historyOf([under(kill("api")), loggedOutAt("read")])).symptoms;
  expect(sameIn(historyOf([loggedOutAt("list")]), weakness!)).toMatchObject({ kind: "logged_out" });
  expect(sameIn(historyOf([attempt(list())]), weakness!)).toBeUndefined();
});
