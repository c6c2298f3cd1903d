import { lastAttempt, lastEvent } from "../core/history.ts";
import { disturbs, linkEnds } from "../core/target.ts";
import { defineChecker, HELD, UNTESTED, violated } from "./checker.ts";

/**
 * A worker that took the work of each round still does. Other background traffic may rightly stop: a periodic job may
 * sleep, and a failover may turn a link round, which leaves the worker busy on another.
 */
export const backgroundWork = defineChecker({
  name: "background_work",
  dimension: "recovers",
  severity: "failure",
  check(history) {
    const traffic = lastEvent(lastAttempt(history), "traffic");
    if (!traffic) return UNTESTED;
    const idle = history.profile.consumers.find(
      (link) => !traffic.busy.some((busy) => disturbs(linkEnds(link)!.from, busy)),
    );
    if (!idle) return HELD;
    return violated({
      kind: "link_idle",
      message: `the background traffic on ${idle.replace(/:\d+/, "")} did not resume`,
      evidence: [`${idle} carried the work of each round before the fault, and none of it since the heal`],
      victim: idle,
    });
  },
  outcome: ({ message }) => message,
  advice: () =>
    "A poller or consumer stopped for good. Catch errors inside its loop, and subscribe again after each reconnect.",
});
