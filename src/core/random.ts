import { createHash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** From 0 up to, but never, 1. */
  float(): number;
  /** A whole number from 0 to `n - 1`. */
  below(n: number): number;
}

/** One stream for each purpose, so that drawing more for one purpose never shifts another. */
export function randomStream(seed: number, ...purpose: (string | number)[]): Random {
  // Neighbouring states give alike first draws, so the state is a hash and not the seed itself.
  const digest = createHash("sha256")
    .update(JSON.stringify([seed, ...purpose]))
    .digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
  return {
    float: () => uniformFloat64(generator),
    below: (n) => uniformInt(generator, 0, n - 1),
  };
}
