/** One of the `count` parts of a plan. `index` counts from 1. */
export type Shard = { index: number; count: number };

export const MOST_SHARDS = 256;
