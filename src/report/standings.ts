import { type Standing, standingOf } from "../model/history.ts";
import type { Finding, Result } from "../model/result.ts";
import type { Fact } from "./facts.ts";
import { STANDING_MEANINGS, STANDING_WORDS } from "./history.ts";
import { capitalised } from "./phrases.ts";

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
