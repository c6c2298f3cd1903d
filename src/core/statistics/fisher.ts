import { gammaln } from "simple-statistics";

export type Count = { hits: number; of: number };

/**
 * Fisher's exact test, one-sided: were both counts drawn from one source, the chance that `after` would hold this many
 * of the hits, or more. It takes neither rate as known, so a short `before` proves less than a long one.
 */
export function chanceOfExcess(before: Count, after: Count): number {
  const hits = before.hits + after.hits;
  const logWays = logChoose(before.of + after.of, hits);
  let chance = 0;
  for (let inAfter = after.hits; inAfter <= Math.min(hits, after.of); inAfter++) {
    chance += Math.exp(logChoose(after.of, inAfter) + logChoose(before.of, hits - inAfter) - logWays);
  }
  return Math.min(chance, 1);
}

function logChoose(n: number, k: number): number {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}
