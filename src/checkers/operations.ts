import type { Violation } from "../core/failure.ts";
import {
  type EventOf,
  eventsOf,
  type History,
  type HistoryEvent,
  lastAttempt,
  type Operation,
  operationsFor,
  type Purpose,
} from "../core/history.ts";
import { mismatchOf, type Verdict, violated } from "./checker.ts";

const JUDGED: Purpose[] = ["judged", "read-back", "check", "round", "integrity"];
/** The app is there and will not serve us, which says nothing of its data. */
const REFUSALS = [401, 403, 419, 429];

/** Leaves out those that were sent again, as after a login or for `eventually`. */
export function lastTries(events: HistoryEvent[]): EventOf<"operation">[] {
  const operations = eventsOf(events, "operation");
  const retried = new Set(operations.map(({ retries }) => retries));
  return operations.filter(({ id }) => !retried.has(id));
}

/** The first operation of the last attempt that had to hold and did not. Those after it may only follow from it. */
export function firstFailed(history: History): EventOf<"operation"> | undefined {
  return lastTries(lastAttempt(history)).find(({ purpose, outcome }) => JUDGED.includes(purpose) && outcome !== "ok");
}

/** What is wrong with the data in an answer. Undefined if there was no answer, or only a wrong status with no write at stake. */
export function wrongData({ outcome, status = 0, role, purpose, mismatch }: Operation): Violation["data"] {
  if (outcome !== "failed" || (mismatch!.kind === "unexpected_status" && REFUSALS.includes(status))) return undefined;
  if (role === "check" || purpose === "integrity") return "failed_check";
  if (role === "read-of-write") return "lost_write";
  return mismatch!.kind === "unexpected_status" || mismatch!.kind === "unexpected_exit" ? undefined : "wrong_value";
}

/** The verdict of a checker that answers for one kind of wrong data. */
export function violationOf(history: History, data: NonNullable<Violation["data"]>): Verdict | undefined {
  const failed = firstFailed(history);
  return failed && wrongData(failed) === data ? violated({ ...mismatchOf(failed), data }) : undefined;
}

/** A user who was turned away could only sign up afresh, which then took the place of a read-back. */
export function hasNewUser(history: History): boolean {
  return operationsFor(history, "login").some(({ retries }) => retries !== undefined);
}
