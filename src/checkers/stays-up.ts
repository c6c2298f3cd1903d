import { eventsOf, lastAttempt, lastEvent, trialEvents } from "../core/history.ts";
import { defineChecker, UNTESTED, type Verdict, violated } from "./checker.ts";

const CRASH_LOOP = 3;

/** No service stays down, or keeps crashing. */
export const staysUp = defineChecker({
  name: "stays_up",
  dimension: "recovers",
  severity: "failure",
  check(history) {
    const serviceDown = (victim: string, message: string, evidence: string): Verdict =>
      violated({ kind: "service_down", message: `${victim} ${message}`, evidence: [`${victim} ${evidence}`], victim });
    const down = lastEvent(lastAttempt(history), "down");
    if (down)
      return serviceDown(
        down.service,
        "exited and stayed down",
        `exited with code ${down.exit_code}, and no restart policy brought it back`,
      );

    // What a service in a crash loop does to requests differs from moment to moment. The loop is the failure.
    const events = trialEvents(history);
    const gaveUp = lastEvent(events, "gave-up");
    const crashes = eventsOf(events, "exit").filter(
      ({ exit_code, at_s }) => gaveUp && exit_code !== 0 && at_s >= gaveUp.since_s,
    );
    const looping = crashes.findLast(
      ({ service }) => crashes.filter((other) => other.service === service).length >= CRASH_LOOP,
    );
    return looping
      ? serviceDown(looping.service, "keeps crashing", `last exited with code ${looping.exit_code}`)
      : UNTESTED;
  },
  outcome: ({ message }) => message,
  advice: (_, { isColdStart }) =>
    isColdStart
      ? "It needs its dependency in order to start. Retry at start-up, or look the name up when it is first needed."
      : "An error on a connection is probably unhandled, such as a pool's error event. Handle it and reconnect. If production restarts crashed services, set restart_crashed.",
});
