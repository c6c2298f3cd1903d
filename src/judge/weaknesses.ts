import { firstHit } from "../model/fault-action.js";
import type { Weakness } from "../model/result.js";
import { weaknessWords } from "./explain.js";
import { symptomFingerprint, type Tally } from "./tally.js";
import { DIMENSION_OF } from "./verdict.js";

/** One weakness for each fingerprint, in the words of the first trial that showed it. */
export function weaknessesOf(tallies: Tally[]): Weakness[] {
  const found = new Map<string, Weakness>();
  for (const { trial, weaknesses } of tallies) {
    for (const symptom of weaknesses) {
      const fingerprint = symptomFingerprint(trial, symptom);
      const target = trial.target || firstHit(trial.actions);
      const { kind, evidence, firstSeenS } = symptom;
      const earlier = found.get(fingerprint);
      found.set(fingerprint, {
        ...(earlier ?? {
          fingerprint,
          kind,
          dimension: DIMENSION_OF[kind],
          ...weaknessWords(trial.actions, symptom),
          target,
          evidence: [evidence],
        }),
        targets: [...new Set([...(earlier?.targets ?? []), target])],
        first_seen_s: Math.min(earlier?.first_seen_s ?? Infinity, firstSeenS),
        scored: earlier?.scored === true || trial.tier === "core",
      });
    }
  }
  return [...found.values()];
}
