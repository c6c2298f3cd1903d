const LEAST_MS = 0.01;
/** Each bucket is this much wider than the last, so its middle is within 0.5% of all that it holds. */
const GROWTH = 1.01;
/** Enough for more than a day. */
const BUCKETS = 2400;

/** Latencies, in the same memory however many there are. */
export class Histogram {
  count = 0;
  readonly #buckets = new Float64Array(BUCKETS);

  add(ms: number): void {
    const bucket = Math.round(Math.log(Math.max(ms, LEAST_MS) / LEAST_MS) / Math.log(GROWTH));
    this.#buckets[Math.min(bucket, BUCKETS - 1)]! += 1;
    this.count += 1;
  }

  /** The latency of this rank, where 1 is the quickest. Undefined if there is none. */
  at(rank: number): number | undefined {
    let seen = 0;
    const bucket = this.#buckets.findIndex((count) => count > 0 && (seen += count) >= rank);
    return bucket < 0 ? undefined : LEAST_MS * GROWTH ** bucket;
  }
}
