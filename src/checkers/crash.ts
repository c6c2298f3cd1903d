import { eventsOf, trialEvents } from "../core/history.ts";
import { isFront } from "../core/profile.ts";
import { defineChecker, HELD, UNTESTED, violated } from "./checker.ts";
import { faultsIn, faultsThatHit, isInside, servicesDowned } from "./faults-in.ts";

/** No service but the one that we took down exits with an error. */
export const crash = defineChecker({
  name: "crash",
  dimension: "contains",
  severity: "weakness",
  check(history) {
    const events = trialEvents(history);
    const downed = servicesDowned(faultsThatHit(history));
    if (!isInside(history) || downed.some((service) => isFront(service, history.profile))) return UNTESTED;
    // One that died before we could kill it is started by us too, and not by a restart policy.
    const ours = [...downed, ...servicesDowned(faultsIn(events).filter(({ step }) => step.name === "kill"))];
    const exit = eventsOf(events, "exit").find(({ service, exit_code }) => exit_code !== 0 && !ours.includes(service));
    if (!exit) return HELD;
    const { service, exit_code, restarted_by_us } = exit;
    const who = restarted_by_us
      ? "we started it again, as restart_crashed asks"
      : "its restart policy started it again";
    return violated({
      kind: "crash",
      message: "a service crashes",
      evidence: [`${service} exited with code ${exit_code}, and ${who}`],
      victim: service,
    });
  },
  outcome: ({ victim }) => `${victim} crashes and is restarted`,
  advice: () => "Handle the error and reconnect: a restart drops every other request in flight.",
});
