import { eventsOf, lastEvent, trialEvents } from "../core/history.ts";
import { linkEnds } from "../core/target.ts";
import { defineChecker, HELD, UNTESTED, violated } from "./checker.ts";
import { disturbedLinks } from "./faults-in.ts";

/** A pool may grow once. One that grows by this much twice running is leaking. */
const LEAKED_CONNECTIONS = 5;

/** Connections return to their level. */
export const connectionLeak = defineChecker({
  name: "connection_leak",
  dimension: "stays_calm",
  severity: "weakness",
  check(history) {
    // UDP has no close, so a caller that asks from a new port each time would seem to leak.
    const links = disturbedLinks(history).filter(([link]) => linkEnds(link)!.protocol === "tcp");
    // Many users at once rightly fill a pool.
    const events = trialEvents(history);
    const isCrowded =
      lastEvent(events, "load-started") ||
      eventsOf(events, "operation").some(({ user, purpose }) => user > 0 || purpose === "probe");
    if (links.length === 0 || isCrowded) return UNTESTED;
    const [link, use] = links.find(([, { open, open_before }]) => open - open_before >= LEAKED_CONNECTIONS) ?? [];
    if (!link || !use) return HELD;
    const evidence = `${link} had ${use.open_before} open connections before the fault, and ${use.open} after recovery`;
    return violated({
      kind: "connection_leak",
      message: "connections leak",
      evidence: [evidence],
      victim: linkEnds(link)!.from,
    });
  },
  outcome: ({ victim }) => `${victim} leaks connections`,
  advice: () => "Close or release the connection on the error path too.",
});
