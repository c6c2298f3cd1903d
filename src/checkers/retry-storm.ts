import { faultName } from "../core/fault-step.ts";
import { eventsOf, lastEvent, trialEvents } from "../core/history.ts";
import { formatDuration } from "../core/duration.ts";
import { linkEnds } from "../core/target.ts";
import { defineChecker, HELD, UNTESTED, violated } from "./checker.ts";
import { disturbedLinks, faultsThatHit } from "./faults-in.ts";

/** Connection attempts that we grant a sound client: for each call that it would make with no fault, and for each second that it reconnects on a timer. */
const CALM = { perCall: 9, perSecond: 20 };

/** Retries stay bounded. Under a standing reset every attempt needs a new connection, so connections count them with no parsing. */
export const retryStorm = defineChecker({
  name: "retry_storm",
  dimension: "stays_calm",
  severity: "weakness",
  check(history) {
    const events = trialEvents(history);
    const resets = faultsThatHit(history).filter(
      ({ step }) => faultName(step) === "connection-reset" && !step.params.edge,
    );
    // A load's requests are not in the history, so we cannot say how many calls were due.
    if (resets.length === 0 || lastEvent(events, "load-started")) return UNTESTED;
    const links = new Map(disturbedLinks(history));
    for (const { id, step, hit, fromS = 0, untilS = fromS } of resets) {
      const link = step.params.link!;
      const sent = eventsOf(events, "operation").filter(
        (operation) => operation.id > id && operation.at_s <= untilS && operation.purpose !== "bystander",
      );
      const calls =
        sent.reduce((count, { request }) => count + (history.profile.requests[request]?.exchanges[link] ?? 1), 0) || 1;
      const attempts = (hit?.connections ?? 0) - (links.get(link)?.open_before ?? 0);
      if (attempts <= CALM.perCall * calls + CALM.perSecond * (untilS - fromS)) continue;
      const evidence = `${attempts} connection attempts on ${link} in ${formatDuration(untilS - fromS)}, where ${calls} would have done`;
      return violated({
        kind: "retry_storm",
        message: "retries storm",
        evidence: [evidence],
        victim: linkEnds(link)!.from,
      });
    }
    return HELD;
  },
  outcome: ({ victim }) => `${victim} retries in a storm`,
  advice: () => "Cap the retries, and back off with jitter between them.",
});
