import { describe, expect, test } from "vitest";
import { availability } from "../../src/checkers/availability.ts";
import { backgroundWork } from "../../src/checkers/background-work.ts";
import { runnable } from "../../src/checkers/runnable.ts";
import { staysUp } from "../../src/checkers/stays-up.ts";
import { DB, POLL } from "../plan/shop.ts";
import {
  answered,
  attempt,
  exit,
  gaveUp,
  NO_ANSWER,
  type Part,
  RESET,
  sent,
  under,
  verdictOf,
  WRONG,
} from "./history.ts";

describe("runnable", () => {
  const error: Part = { type: "error", kind: "compose_command", message: "db could not be killed", evidence: [] };

  test("an error of ours is reported, and the app's are left to other checkers", () => {
    expect(verdictOf(runnable, [attempt(sent("list", "round", answered(500)))])).toBe("untested");
    expect(verdictOf(runnable, [error])).toMatchObject([{ kind: "compose_command", victim: "" }]);
  });

  test("an error in an earlier trial is not this one's", () => {
    const next: Part = { type: "trial-started", trial: "next", started_at: "" };
    expect(verdictOf(runnable, [error, next])).toBe("untested");
    expect(verdictOf(runnable, [next, error])).toHaveLength(1);
  });
});

describe("stays_up", () => {
  const down: Part = { type: "down", service: "worker", exit_code: 1 };
  const exits = (service: string, count: number, code = 1) => Array.from({ length: count }, () => exit(service, code));

  test("a service that is back by the last attempt is spared, and one that is not is found", () => {
    expect(verdictOf(staysUp, [attempt(down), attempt()])).toBe("untested");
    expect(verdictOf(staysUp, [attempt(down), attempt(down), gaveUp()])).toMatchObject([
      { kind: "service_down", victim: "worker", message: "worker exited and stayed down" },
    ]);
  });

  test("a service that crashes three times while we wait in vain is in a loop", () => {
    expect(verdictOf(staysUp, [attempt(exits("api", 3)), gaveUp()])).toMatchObject([
      { kind: "service_down", victim: "api", message: "api keeps crashing" },
    ]);
  });

  test.each<[string, Part[]]>([
    ["in a stack that then recovered", [attempt(exits("api", 3))]],
    ["before the wait began", [exits("api", 3), 5, attempt(exit("api")), gaveUp(5)]],
    ["with no error", [attempt(exits("api", 3, 0)), gaveUp()]],
    ["of different services", [attempt(exits("api", 2), exits("worker", 2)), gaveUp()]],
  ])("exits %s are no loop", (_, parts) => {
    expect(verdictOf(staysUp, parts)).toBe("untested");
  });
});

describe("availability", () => {
  const failing = sent("list", "round", answered(503));

  test("errors under the fault, or for a while after it, are spared, and those that last are found", () => {
    const fault = under(RESET, [sent("list", "in-fault", answered(503))]);
    expect(verdictOf(availability, [fault, attempt(failing), attempt(sent("list", "round"))])).toBe("held");
    expect(verdictOf(availability, [fault, attempt(failing), attempt(failing), gaveUp()])).toMatchObject([
      { kind: "unexpected_status", victim: "list", status: 503 },
    ]);
  });

  test("a stack that is slow to be ready is spared, and one that never is is found", () => {
    const unready = { victim: "api", message: "api is unhealthy", evidence: [] };
    const look = (result = {}) => attempt({ type: "readiness", before_setup: false, ...result });
    expect(verdictOf(availability, [look({ unready }), look()])).toBe("held");
    expect(verdictOf(availability, [look({ unready }), gaveUp()])).toMatchObject([
      { kind: "readiness_timeout", victim: "api" },
    ]);
  });

  test("a user who is turned away is spared only if a login helps", () => {
    const tries = (last = {}) => [
      attempt(
        sent("read", "read-back", answered(401), { label: "denied" }),
        sent("log in", "login"),
        sent("read", "read-back", last, { retries: "denied" }),
      ),
    ];
    expect(verdictOf(availability, tries())).toBe("held");
    expect(verdictOf(availability, tries(answered(401)))).toMatchObject([{ victim: "read", status: 401 }]);
  });

  test("wrong data is left to another checker, and is not held", () => {
    expect(verdictOf(availability, [attempt(sent("list", "round", WRONG))])).toBe("unknown");
  });

  test("what works only after we gave up does not count", () => {
    const parts = [attempt(sent("list", "round", NO_ANSWER, { label: "last" })), gaveUp()];
    expect(verdictOf(availability, [parts, sent("list", "round", { retries: "last" })])).toMatchObject([
      { kind: "request_error" },
    ]);
  });
});

describe("background_work", () => {
  const judged = (busy: string[], consumers = [POLL]) =>
    verdictOf(backgroundWork, [attempt({ type: "traffic", busy })], { profile: { consumers } });
  const STALLED = [{ kind: "link_idle", victim: POLL }];

  test("a worker that takes work again holds, and one that does not is found", () => {
    expect(judged([DB, POLL])).toBe("held");
    expect(judged([DB])).toMatchObject(STALLED);
  });

  test("a periodic job may sleep, and a consumer beside it may not", () => {
    const profile = { background: ["cron -> db:5432", POLL], consumers: [POLL] };
    const after = (...busy: string[]) => verdictOf(backgroundWork, [attempt({ type: "traffic", busy })], { profile });
    expect(after(POLL)).toBe("held");
    expect(after("cron -> db:5432")).toMatchObject(STALLED);
  });

  test("a failover may move the worker to another link, but others' traffic there is not the worker's", () => {
    expect(judged(["worker -> standby:5432"])).toBe("held");
    expect(judged(["api -> standby:5432", "standby -> db:5432"])).toMatchObject(STALLED);
  });

  test("with no look at the traffic it is untested", () => {
    expect(verdictOf(backgroundWork, [attempt()], { profile: { consumers: [POLL] } })).toBe("untested");
  });
});
