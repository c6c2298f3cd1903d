import { type EventOf, type History, lastAttempt, type Operation, operationsFor } from "../core/history.ts";
import { WRITTEN } from "../core/profile.ts";
import { defineChecker, type FaultFacts, HELD, UNKNOWN, UNTESTED, violated } from "./checker.ts";
import { hasNewUser, lastTries, violationOf } from "./operations.ts";

const MOST_NAMED = 3;

/** Every acknowledged write reads back: it meets its expectations, and gives what it gave before. */
export const durability = defineChecker({
  name: "durability",
  dimension: "keeps_data",
  severity: "failure",
  check(history) {
    const missed = violationOf(history, "lost_write");
    if (missed) return missed;
    for (const read of lastTries(lastAttempt(history))) {
      const lost = read.purpose === "read-back" ? lostFields(history, read) : [];
      if (lost.length === 0) continue;
      return violated({
        kind: "changed_answer",
        message: `"${read.request}" no longer gives what it gave before the fault`,
        evidence: [
          `It differs at ${lost.slice(0, MOST_NAMED).join(", ")}, which never changed with no fault`,
          `It now answers: ${read.excerpt}`,
        ],
        victim: read.request,
        data: "lost_write",
        operation: read.id,
      });
    }
    // Someone who cannot log in again cannot see what they wrote.
    if (hasNewUser(history)) return UNKNOWN;
    return writesReadBack(history) > 0 ? HELD : UNTESTED;
  },
  outcome: ({ victim }) => `an acknowledged write does not read back through "${victim}"`,
  advice: (_, faults) => dataAdvice(faults),
});

export function writesReadBack(history: History): number {
  const reads = operationsFor(history, "read-back").filter(
    ({ outcome, role, request, inputs }) =>
      outcome === "ok" &&
      (role === "read-of-write" || (role === "check" && Object.keys(inputs).length > 0)) &&
      !history.profile.unreliable.includes(request),
  );
  return new Set(reads.map(({ request, before }) => `${before} ${request}`)).size;
}

/** The stable fields of a read-back that are not what they were. With no earlier read, only an answer with none of a thing's own fields tells. */
export function changedFields(
  { profile, events }: History,
  { request, before = -1, fields }: Pick<Operation, "request" | "before" | "fields">,
): string[] {
  const { stable = [], own = [] } = profile.fields[request] ?? {};
  const earlier = (events[before] as Operation | undefined)?.fields;
  if (!fields) return [];
  if (earlier) return stable.filter((path) => path in earlier && earlier[path] !== fields[path]);
  return own.some((path) => path in fields) ? [] : own;
}

/**
 * A field that all things shared may describe the server, such as its process id. That one has changed for new things
 * too, so it is judged only once a round has read a new one.
 */
export function lostFields(history: History, read: EventOf<"operation">): string[] {
  const changed = changedFields(history, read);
  if (changed.length === 0) return [];
  const { own, stable, derived } = history.profile.fields[read.request]!;
  const fresh = operationsFor(history, "round").findLast(
    ({ request, outcome, id }) => request === read.request && outcome === "ok" && id < read.id,
  );
  const isBlank = own.length > 0 && !own.some((path) => path in read.fields!);
  // While all that we wrote is there, what the app worked out is the app's to change, as with a status or a signed link.
  // It is lost only if it goes, or turns into a default that new things get too.
  const isIntact = stable.includes(WRITTEN) && !changed.includes(WRITTEN);
  return changed.filter((path) => {
    const isAsFresh = fresh?.fields && fresh.fields[path] === read.fields![path];
    if (isIntact && derived.includes(path) && path in read.fields! && !path.endsWith(".length"))
      return own.includes(path) && isAsFresh;
    return own.includes(path) ? isBlank || path in read.fields! || fresh : fresh?.fields && !isAsFresh;
  });
}

export function dataAdvice(faults: FaultFacts): string {
  if (faults.has("pause-caller"))
    return "A worker trusted a lease or lock that ran out while it stood still, and another had taken its job. Make the final write conditional on still holding the job, as with a status check or a fencing token.";
  if (faults.hasBurst)
    return "Two requests at once probably read one record, and both wrote it back. Lock the row, or make the change in one statement.";
  return faults.hasRebooted
    ? "Accepted work lived only in memory, or its consumer did not come back for it. Store it durably before answering, and take a job off its queue only once it is done."
    : "Success was reported for work that did not happen, or a consumer missed it. Answer only after the commit, do not swallow errors, and catch up after each reconnect.";
}
