import type { Weakness } from "../model/result.ts";
import { isScored } from "../model/trial.ts";
import type { Tried } from "./findings.ts";

/**
 * Beyond `core`, the same kind of weakness on the same service is the same bug. The search knows that of the trials
 * that it has run, and here it is applied in plan order, so that lanes and shards make no difference.
 */
export function withWeaknessesUnited(tried: Tried[]): Tried[] {
  const firsts = new Map<string, string>();
  return tried.map((trial) => ({
    ...trial,
    weaknesses: trial.weaknesses.map((weakness) => {
      const key = `${weakness.kind} ${weakness.service}`;
      if (!firsts.has(key)) firsts.set(key, weakness.fingerprint);
      return isScored(trial.tier) ? weakness : { ...weakness, fingerprint: firsts.get(key)! };
    }),
  }));
}

/** One weakness for each fingerprint, in the words of the first trial that showed it. */
export function weaknessesOf(tried: Tried[]): Weakness[] {
  const found = new Map<string, Weakness>();
  for (const { tier, weaknesses } of tried) {
    for (const { service: _, ...weakness } of weaknesses) {
      const earlier = found.get(weakness.fingerprint);
      found.set(weakness.fingerprint, {
        ...(earlier ?? weakness),
        targets: [...new Set([...(earlier?.targets ?? []), weakness.target])],
        first_seen_s: Math.min(earlier?.first_seen_s ?? Infinity, weakness.first_seen_s),
        scored: earlier?.scored === true || isScored(tier),
      });
    }
  }
  return [...found.values()];
}
