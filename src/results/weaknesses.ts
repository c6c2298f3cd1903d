import type { Weakness } from "../core/finding.ts";
import { isEssential } from "../core/trial.ts";
import type { TrialRun } from "./findings.ts";

/** One weakness for each fingerprint, in the words of the first trial that showed it. */
export function weaknessesOf(tried: TrialRun[]): Weakness[] {
  const found = new Map<string, Weakness>();
  for (const { tier, weaknesses } of tried) {
    for (const weakness of weaknesses) {
      const earlier = found.get(weakness.fingerprint);
      found.set(weakness.fingerprint, {
        ...(earlier ?? weakness),
        targets: [...new Set([...(earlier?.targets ?? []), weakness.target])],
        first_seen_s: Math.min(earlier?.first_seen_s ?? Infinity, weakness.first_seen_s),
        scored: earlier?.scored === true || isEssential(tier),
      });
    }
  }
  return [...found.values()];
}
