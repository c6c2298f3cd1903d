import { type Standing, standingOf } from "../model/history.js";
import type { Finding, Result } from "../model/result.js";
import type { Fact } from "./facts.js";
import { STANDING_MEANINGS, STANDING_WORDS } from "./history.js";
import { capitalised } from "./phrases.js";

const READING_ORDER: Standing[] = ["new", "unreached", "known"];

export function newFirst({ findings, history }: Result): Finding[] {
  return READING_ORDER.flatMap((standing) => findings.filter((finding) => standingOf(history, finding) === standing));
}

/** Undefined if no comparison was asked for, where "New" would say nothing. */
export function standingLabel({ history }: Result, finding: Finding): string | undefined {
  return history ? capitalised(STANDING_WORDS[standingOf(history, finding)]) : undefined;
}

export function standingFacts({ history }: Result, finding: Finding): Fact[] {
  if (!history?.base) return [];
  const standing = standingOf(history, finding);
  const line = `${capitalised(STANDING_WORDS[standing])}: ${STANDING_MEANINGS[standing]}`;
  return [{ label: "History", lines: [line], form: "prose" }];
}
