import type { TrialOutcome } from "../core/result.ts";

/** How a picture shows an outcome, gravest first. Each has a sign of its own, so that none rests on colour. */
export const MARKS = {
  finding: { sign: "✕", word: "finding" },
  weakness: { sign: "▲", word: "weakness" },
  unconfirmed: { sign: "?", word: "unconfirmed" },
  accepted: { sign: "◆", word: "accepted" },
  passed: { sign: "✓", word: "held" },
  untested: { sign: "○", word: "untested" },
  not_intercepted: { sign: "⊘", word: "not intercepted" },
  client: { sign: "»", word: "our own client" },
} as const;

export type Mark = keyof typeof MARKS;

const GRAVEST_FIRST = Object.keys(MARKS) as Mark[];

export const MARK_OF_OUTCOME: Record<TrialOutcome, Mark> = {
  finding: "finding",
  same_bug: "finding",
  weakness: "weakness",
  unconfirmed: "unconfirmed",
  accepted: "accepted",
  passed: "passed",
  not_exercised: "untested",
  not_run: "untested",
};

/** Higher is graver. */
export function gravity(mark: Mark): number {
  return -GRAVEST_FIRST.indexOf(mark);
}

/** The marks that a legend must explain, gravest first. */
export function marksAmong(items: { mark: Mark }[]): Mark[] {
  return GRAVEST_FIRST.filter((mark) => items.some((item) => item.mark === mark));
}
