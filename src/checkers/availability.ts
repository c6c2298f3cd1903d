import { lastAttempt, lastEvent } from "../core/history.ts";
import { defineChecker, HELD, mismatchOf, UNKNOWN, violated } from "./checker.ts";
import { firstFailed, wrongData } from "./operations.ts";
import { failingProbe } from "./probes.ts";

/** After the heal the stack is ready, and serves every request. */
export const availability = defineChecker({
  name: "availability",
  dimension: "recovers",
  severity: "failure",
  check(history) {
    const unready = lastEvent(lastAttempt(history), "readiness")?.unready;
    if (unready) return violated({ kind: "readiness_timeout", ...unready });
    const failed = firstFailed(history);
    if (failed) return wrongData(failed) ? UNKNOWN : violated(mismatchOf(failed));
    const probe = failingProbe(history);
    return probe ? violated(mismatchOf(probe)) : HELD;
  },
  outcome: ({ kind, message, victim }) =>
    kind === "readiness_timeout" ? message : `"${victim}" keeps failing after the heal`,
  advice({ status }, faults) {
    if (faults.has("address-change"))
      return "The caller keeps an address that it looked up once. Look the name up again on each connect; in nginx, use `resolver 127.0.0.11 valid=5s` and a variable in proxy_pass.";
    if (status === 401 || status === 403)
      return "Users are turned away, and logging in again does not help or is not in the config. Keep accounts and keys in a store that outlives a restart, and cache no failure to load them.";
    if (faults.hasBurst)
      return "Requests probably wait for each other, each holding a connection. Take one connection for each request, and bound the wait for it.";
    if (faults.isColdStart)
      return "A failure at first use is remembered. Cache only successes, and try again on the next request.";
    return "Something that the fault broke is never put right, such as a dead connection that is reused, one never given back to its pool, or a stale lock. Clean up on every error path and at start-up.";
  },
});
