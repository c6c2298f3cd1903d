import { eventsOf, isTurnedAway, operationsFor, trialEvents } from "../core/history.ts";
import { defineChecker, UNTESTED, violated } from "./checker.ts";
import { hasNewUser } from "./operations.ts";

const NO_WAY_BACK =
  "They could only sign up afresh, so their account and writes may be lost too. Add a login to the config, and those are read back";

/** Users stay logged in. One who is turned away, and is served again after a login, has lost a session and no data. */
export const loggedOut = defineChecker({
  name: "logged_out",
  dimension: "contains",
  severity: "weakness",
  needsControl: true,
  check(history) {
    const login = operationsFor(history, "login").find(({ outcome }) => outcome === "ok");
    const denied =
      login &&
      eventsOf(trialEvents(history), "operation").findLast(
        (operation) => operation.id < login.id && isTurnedAway(operation),
      );
    if (!denied) return UNTESTED;
    const evidence = `"${denied.request}" was answered ${denied.status}, and its user had to log in again`;
    return violated({
      kind: "logged_out",
      message: "users are logged out",
      evidence: [evidence, ...(hasNewUser(history) ? [NO_WAY_BACK] : [])],
      victim: denied.request,
    });
  },
  outcome: ({ message }) => message,
  advice: () => "Keep sessions, and the keys that sign them, in a store that outlives a restart.",
});
