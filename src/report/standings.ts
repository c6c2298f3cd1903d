import type { Finding } from "../core/finding.ts";
import type { Result } from "../core/result.ts";
import { countsAsNew, newlyFailing, type Standing, standingOf } from "../core/run-history.ts";
import type { Fact } from "./facts.ts";
import { STANDING_MEANINGS, STANDING_WORDS } from "./history.ts";
import { capitalised } from "./phrases.ts";
import { oneLine } from "./plain.ts";

const READING_ORDER: Standing[] = ["new", "unreached", "known"];
const MOST_TRIALS_NAMED = 5;

export function newFirst({ findings, history }: Result): Finding[] {
  const placeOf = (finding: Finding): number =>
    READING_ORDER.indexOf(standingOf(history, finding)) + (countsAsNew(history, finding) ? 0 : READING_ORDER.length);
  return findings.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Undefined if no comparison was asked for, where "New" would say nothing. */
export function standingLabel({ history }: Result, finding: Finding): string | undefined {
  return history ? capitalised(STANDING_WORDS[standingOf(history, finding)]) : undefined;
}

export function standingFacts({ history }: Result, finding: Finding): Fact[] {
  if (!history?.base) return [];
  const standing = standingOf(history, finding);
  const line = `${capitalised(STANDING_WORDS[standing])}: ${STANDING_MEANINGS[standing]}`;
  return [{ label: "History", lines: [line, ...newlyFailingLines(history, finding)], form: "prose" }];
}

/** One sentence, or none if no trial that shows the finding passed on the base. */
export function newlyFailingLines(history: Result["history"], finding: Finding): string[] {
  const trials = newlyFailing(history, finding).map(oneLine);
  const rest = trials.length > MOST_TRIALS_NAMED ? [`and ${trials.length - MOST_TRIALS_NAMED} more`] : [];
  const named = [...trials.slice(0, MOST_TRIALS_NAMED), ...rest].join("; ");
  return trials.length === 0 ? [] : [`Passed on the base, and failed here: ${named}`];
}
