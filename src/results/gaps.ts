import { formatDuration } from "../core/duration.ts";
import type { Result } from "../core/result.ts";

export type Tested = Pick<Result, "error" | "partial" | "reach" | "scenarios" | "score" | "unconfirmed" | "min_score">;

/** Whether a score would say more than the run has shown. */
export function leavesNoScore({ error, partial, reach }: Pick<Tested, "error" | "partial" | "reach">): boolean {
  return error !== null || partial !== null || !reach.has_success;
}

/** Why a run has not earned a pass, with what to change. Undefined if it has. */
export function gapIn({ error, partial, reach, scenarios, score, unconfirmed }: Tested): string | undefined {
  if (error) return error.message;
  const untested = scenarios.find(({ outcome }) => outcome === "aborted" || outcome === "not_exercised");
  if (untested) return `The scenario "${untested.name}" could not be tested. ${untested.reason}`;
  if (partial)
    return `max_time ran out before the essential trials did. Remove it, or raise it to about ${formatDuration(partial.needs_s)}.`;
  if (!reach.has_success)
    return "No request ever got a 2xx or 3xx answer, so the app was never seen to work. List requests that do under `requests`, or mend base_url.";
  if (unconfirmed.some(({ why }) => why === "no_time"))
    return "A failure was seen, and there was no time left to confirm it. Raise max_time.";
  // One that refuses a write twice, or broke a promise once, was not down.
  const down = unconfirmed.find(
    ({ dimension, why, kind }) =>
      dimension === "recovers" && why !== "write_in_doubt" && why !== "out_of_order" && kind !== "broken_expectation",
  );
  if (down)
    return `A stack stayed down, and we could not tell why. ${down.title} ${down.explanation} To go on regardless, list ${down.fingerprint} under accept.`;
  if (score === null)
    return "No fault was seen to hit anything, so nothing was tested. List requests that use the services, or widen `faults`, `services` and `explore`.";
  return undefined;
}

/** Why a score that meets `min-score` speaks for too little of the stack. */
export function gapInScore({ reach: { unreached, unverified_stores: stores } }: Tested): string | undefined {
  if (unreached.length > 0)
    return `No traffic ever reached ${unreached.join(", ")}, so the score cannot be held against min-score. Add a request that uses each, or list it under \`exclude\`.`;
  if (stores.length > 0)
    return `The stack has a store (${stores.join(", ")}) and no write was verified, so the score cannot be held against min-score. Add a write that captures a value, and a read that uses it.`;
  return undefined;
}
