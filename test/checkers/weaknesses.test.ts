import { describe, expect, test } from "vitest";
import { collateral } from "../../src/checkers/collateral.ts";
import { connectionLeak } from "../../src/checkers/connection-leak.ts";
import { crash } from "../../src/checkers/crash.ts";
import { hang } from "../../src/checkers/hang.ts";
import { loggedOut } from "../../src/checkers/logged-out.ts";
import { retryStorm } from "../../src/checkers/retry-storm.ts";
import type { FaultStep } from "../../src/core/step.ts";
import type { Hit } from "../../src/core/trace.ts";
import { onLink } from "../../src/plan/steps.ts";
import { CACHE, DB } from "../plan/shop.ts";
import {
  answered,
  attempt,
  connections,
  ended,
  exit,
  HUNG,
  kill,
  NO_ANSWER,
  NOTHING,
  type Part,
  RESET,
  sent,
  SILENCE,
  under,
  verdictOf,
} from "./history.ts";

const onEdge = (fault: FaultStep): FaultStep => ({
  ...fault,
  params: { ...fault.params, link: "edge -> api:80", edge: true },
});

describe("hang", () => {
  const hungUnder = (fault: FaultStep, hit?: Hit, details = {}) =>
    verdictOf(hang, [under(fault, [sent("read", "in-fault", HUNG, details)], hit), ended()]);
  const HANGS = [{ kind: "hang", victim: "read" }];

  test("a quick error holds, and no answer in time is a hang, as is a late one", () => {
    expect(verdictOf(hang, [under(SILENCE, [sent("read", "in-fault", answered(503))])])).toBe("held");
    expect(hungUnder(SILENCE)).toMatchObject(HANGS);
    expect(hungUnder(SILENCE, undefined, { status: 504, elapsed_s: 8 })).toMatchObject([
      { evidence: ['"read" was answered 504 only after 8s'] },
    ]);
  });

  test("the service that we took down need not answer, and its caller must", () => {
    expect(hungUnder(kill("api"))).toBe("untested");
    expect(hungUnder(kill("db"))).toMatchObject(HANGS);
  });

  test.each<[string, Parameters<typeof hungUnder>]>([
    ["cut our own client off", [onEdge(SILENCE)]],
    ["only slowed the bytes", [onLink(DB, { type: "bandwidth", bytes_per_second: 1 })]],
    ["hit nothing", [SILENCE, NOTHING]],
    ["met an answer that we spoilt", [SILENCE, undefined, { answer: "dropped" }]],
  ])("a fault that %s shows no hang", (_, given) => {
    expect(hungUnder(...given)).toBe("untested");
  });
});

describe("crash", () => {
  const CRASHES = [{ kind: "crash", victim: "api" }];

  test("the service that we killed may exit, and its caller may not", () => {
    expect(verdictOf(crash, [under(kill("db"), [exit("db", 137)]), ended()])).toBe("held");
    expect(verdictOf(crash, [under(kill("db"), [exit("db", 137), exit("api")]), ended()])).toMatchObject(CRASHES);
  });

  test("a clean exit is spared, and hides no other", () => {
    expect(verdictOf(crash, [under(RESET, [exit("api", 0)])])).toBe("held");
    expect(verdictOf(crash, [under(RESET, [exit("api", 0), exit("api")])])).toMatchObject(CRASHES);
  });

  test("a service that died just before we would have killed it was not restarted by its policy", () => {
    const tooLate = (service: string): Part => ({ type: "fault-injected", fault: kill(service) });
    expect(verdictOf(crash, [under(kill("db"), [exit("api"), tooLate("api")])])).toBe("held");
    expect(verdictOf(crash, [under(kill("db"), [exit("api"), tooLate("worker")])])).toMatchObject(CRASHES);
  });

  test("with the service that we call taken down nothing is tested, as it is with any other", () => {
    expect(verdictOf(crash, [under(kill("api"), [exit("worker")])])).toBe("untested");
    expect(verdictOf(crash, [under(kill("db"), [exit("worker")])])).toMatchObject([{ victim: "worker" }]);
  });
});

describe("collateral", () => {
  const bystander = (details = {}, fault = RESET) =>
    verdictOf(collateral, [under(fault, [sent("read", "in-fault", NO_ANSWER), sent("list", "bystander", details)])]);
  const HURT = [{ kind: "collateral", victim: "list" }];

  test("a request that uses the target may fail, and one that does not may not", () => {
    expect(bystander()).toBe("held");
    expect(bystander(answered(500))).toMatchObject(HURT);
    expect(bystander(NO_ANSWER)).toMatchObject(HURT);
  });

  test("one that is answered otherwise, as when a failed write is missing from it, is spared", () => {
    expect(bystander(answered(404))).toBe("held");
  });

  test("one to the service that we took down is spared, and one past another that we did is not", () => {
    expect(bystander(NO_ANSWER, kill("api"))).toBe("untested");
    expect(bystander(NO_ANSWER, kill("db"))).toMatchObject(HURT);
  });
});

describe("retry_storm", () => {
  const attempts = (count: number, during: Part[], { fault = RESET, pooled = 0 } = {}) =>
    verdictOf(retryStorm, [
      under(fault, during, { connections: count, bytes: 0 }),
      ended({ [DB]: connections(pooled, pooled) }),
    ]);
  const READ = sent("read", "in-fault", answered(500));
  const STORM = [{ kind: "retry_storm", victim: "api" }];

  test("a few tries for each call are no storm, and many are", () => {
    const twelve = Array.from({ length: 12 }, () => READ);
    expect(attempts(36, twelve)).toBe("held");
    expect(attempts(2000, twelve)).toMatchObject(STORM);
  });

  test("a request that makes more calls may try more, and a bystander adds nothing", () => {
    expect(attempts(27, [sent("create", "in-fault")])).toBe("held");
    expect(attempts(27, [READ, sent("list", "bystander"), sent("list", "bystander")])).toMatchObject(STORM);
  });

  test("reconnecting on a timer is no storm, and in a tight loop is", () => {
    expect(attempts(100, [10])).toBe("held");
    expect(attempts(1000, [10])).toMatchObject(STORM);
  });

  test("the connections of a pool that the reset closed are no attempts", () => {
    expect(attempts(105, [READ], { pooled: 100 })).toBe("held");
    expect(attempts(205, [READ], { pooled: 100 })).toMatchObject(STORM);
  });

  test("only a reset inside the stack, with no load beside it, lets attempts be counted", () => {
    expect(attempts(2000, [READ], { fault: SILENCE })).toBe("untested");
    expect(attempts(2000, [READ], { fault: onEdge(RESET) })).toBe("untested");
    expect(attempts(2000, [{ type: "load-started" }, READ])).toBe("untested");
    expect(attempts(2000, [READ])).toMatchObject(STORM);
  });
});

describe("connection_leak", () => {
  const grownTo = (open: number, during: Part[] = [], link = DB) =>
    verdictOf(connectionLeak, [
      under(kill("db"), during),
      ended({ [DB]: connections(2, 2), [link]: connections(2, open) }),
    ]);
  const LEAKS = [{ kind: "connection_leak", victim: "api" }];

  test("a pool may grow a little, and not by much", () => {
    expect(grownTo(6)).toBe("held");
    expect(grownTo(7)).toMatchObject(LEAKS);
  });

  test("many users at once may fill a pool, and one user may not", () => {
    expect(grownTo(40, [sent("read", "in-fault", { user: 3 })])).toBe("untested");
    expect(grownTo(40, [sent("read", "probe")])).toBe("untested");
    expect(grownTo(40, [{ type: "load-started" }])).toBe("untested");
    expect(grownTo(40, [sent("read", "in-fault")])).toMatchObject(LEAKS);
  });

  test("only TCP links that the fault disturbed count", () => {
    expect(grownTo(40, [], "api -> db:8125/udp")).toBe("held");
    expect(grownTo(40, [], CACHE)).toBe("held");
    expect(grownTo(40, [], "api -> db:8125")).toMatchObject(LEAKS);
  });
});

describe("logged_out", () => {
  const judged = (...parts: Part[]) => verdictOf(loggedOut, [under(kill("api")), attempt(parts)]);
  const LOGIN = sent("log in", "login");

  test.each([401, 302])("a user who gets a %i and has to log in again was logged out", (status) => {
    expect(judged(sent("read", "read-back"))).toBe("untested");
    expect(judged(sent("read", "read-back", answered(status)), LOGIN)).toMatchObject([
      { kind: "logged_out", victim: "read" },
    ]);
  });

  test("an error, or a refusal with no way back in, is another matter", () => {
    expect(judged(sent("read", "read-back", answered(500)), LOGIN)).toBe("untested");
    expect(judged(sent("read", "read-back", answered(401)), sent("log in", "login", answered(401)))).toBe("untested");
  });
});
