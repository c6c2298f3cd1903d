import { operationsFor, scenarioOf } from "../core/history.ts";
import { packageOf } from "../faults/index.ts";
import { formatDuration } from "../core/duration.ts";
import { defineChecker, HELD, UNTESTED, violated } from "./checker.ts";
import { answerable, faultsThatHit } from "./faults-in.ts";

/** Every request that is sent into a fault gets some answer within its time-out. */
export const hang = defineChecker({
  name: "hang",
  dimension: "fails_fast",
  severity: "weakness",
  check(history) {
    const faults = faultsThatHit(history);
    if (faults.some(({ step }) => packageOf(step).throttles)) return UNTESTED;
    // The user's own time limit for a request outranks its time-out.
    const promised = operationsFor(history, "expectation").map(({ request }) => request);
    const sent = answerable(history).filter(({ request }) => !promised.includes(request));
    const hung = sent.find((operation) => operation.hung);
    if (hung) {
      const { request, status, elapsed_s } = hung;
      const evidence = `"${request}" ${status === undefined ? "had no answer" : `was answered ${status} only`} after ${formatDuration(elapsed_s)}`;
      return violated({ kind: "hang", message: "a request hangs", evidence: [evidence], victim: request });
    }
    // A scenario's fault ends by the clock, and a short one frees a request that would have waited for ever.
    const couldHang =
      !scenarioOf(history) || faults.some(({ fromS = 0, untilS = 0 }) => untilS - fromS >= history.request_timeout);
    return sent.length > 0 && couldHang ? HELD : UNTESTED;
  },
  outcome: ({ victim }) => `"${victim}" hangs instead of failing`,
  advice: () => "Give the call a time-out shorter than its caller's, and do not queue commands while disconnected.",
});
