import { createHash } from "node:crypto";
import type { Shard } from "../core/shard.ts";

/** It rests on the id alone, so shards agree on a trial even where their plans differ in others. */
export function isInShard(id: string, { index, count }: Shard): boolean {
  return createHash("sha256").update(id).digest().readUInt32BE() % count === index - 1;
}
