import { expect, test } from "vitest";
import { causeOf } from "../../src/checkers/cause.ts";
import { judge } from "../../src/checkers/judge.ts";
import { onLink } from "../../src/plan/steps.ts";
import { CACHE, DB, PROFILE } from "../plan/shop.ts";
import {
  answered,
  attempt,
  historyOf,
  HUNG,
  kill,
  NO_ANSWER,
  type Part,
  RESET,
  sent,
  SILENCE,
  under,
  WRONG,
} from "./history.ts";

function causeIn(parts: Part[], profile = {}) {
  const history = historyOf(parts, { profile });
  const { failure, symptoms } = judge(history);
  return causeOf(history, failure ?? symptoms[0]!);
}

const distinct = (causes: { fingerprint: string }[]) => new Set(causes.map(({ fingerprint }) => fingerprint)).size;
const STUCK = attempt(sent("read", "round", answered(500)));

test("one bug has one cause, whichever fault and request show it", () => {
  const causes = [
    causeIn([under(RESET), STUCK]),
    causeIn([under(SILENCE), attempt(sent("create", "round", NO_ANSWER))]),
    causeIn([under(kill("db")), STUCK]),
  ];
  expect(distinct(causes)).toBe(1);
  expect(causes[0]!.blame).toEqual({ service: "api", operation: null });
});

test("another checker, dependency, service or check is another cause", () => {
  const causes = [
    causeIn([under(RESET), STUCK]),
    causeIn([under(RESET, [sent("read", "in-fault", HUNG)])]),
    causeIn([under(onLink(CACHE, { type: "connection-reset" })), STUCK]),
    causeIn([under(kill("api")), STUCK]),
    causeIn([under(RESET), attempt(sent("balance", "check", WRONG))]),
    causeIn([under(RESET), attempt(sent("stock", "check", WRONG, { role: "check" }))]),
  ];
  expect(distinct(causes)).toBe(causes.length);
});

test("a store is blamed for what it had before a kill, and its caller for what was acknowledged meanwhile", () => {
  const lost = attempt(sent("read", "read-back", answered(404), { before: "write" }));
  const earlier = [sent("create", "judged", { label: "write" }), under(kill("db")), lost];
  const meanwhile = [under(kill("db"), [sent("create", "in-fault", { label: "write" })]), lost];
  expect([earlier, meanwhile].map((parts) => causeIn(parts).blame.service)).toEqual(["db", "api"]);
});

test("a service that stays down is blamed itself", () => {
  expect(causeIn([under(RESET), attempt({ type: "down", service: "worker", exit_code: 1 })]).blame.service).toBe(
    "worker",
  );
});

test("the members of a cluster are one role, and other stores are not", () => {
  const onEach = (roles: object) =>
    ["db", "db2"].map((member) =>
      causeIn([under(kill(member)), STUCK], {
        services: [...PROFILE.services, "db2"],
        stores: ["db", "db2"],
        links: [DB, "api -> db2:5432"],
        roles,
      }),
    );
  expect([distinct(onEach({ db: "db", db2: "db" })), distinct(onEach({}))]).toEqual([1, 2]);
});
