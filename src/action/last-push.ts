import { z } from "zod";
import { formerFindings } from "../results/compare.ts";
import { type FormerFinding, standingOf } from "../core/run-history.ts";
import { type Result, TRIAL_OUTCOMES } from "../core/result.ts";
import type { Tier } from "../core/trial.ts";

// A bug that a pull request adds and then fixes is never in the base, so the comment remembers it, in a hidden last
// line. That can add a sentence to the next comment, and has no say in any verdict.

const MOST_MEMO_CHARS = 6_000;
const MOST_FINDINGS = 10;
const MEMO = /<!-- findings ([\w+/=]+) -->\s*$/;

const memoSchema = z.object({
  sha: z.string(),
  seed: z.number(),
  fingerprint_format: z.literal([1, 2]).default(1),
  findings: z.array(z.object({ fingerprint: z.string(), title: z.string(), target: z.string() })),
  trial_reports: z.array(
    z.object({
      id: z.string(),
      tier: z.custom<Tier>(),
      outcome: z.enum(TRIAL_OUTCOMES),
      fingerprints: z.array(z.string()),
    }),
  ),
});

/** Holds as many of the pull request's own findings as fit, each with all of its trials. Empty if there are none. */
export function memoOf(result: Result, sha: string): string {
  const own = result.findings.filter((finding) => standingOf(result.history, finding) !== "known");
  for (let count = Math.min(own.length, MOST_FINDINGS); count > 0; count--) {
    const findings = own.slice(0, count);
    const trial_reports = result.trial_reports.filter(
      ({ outcome, fingerprints: [shown] }) =>
        outcome === "finding" && findings.some((each) => each.fingerprint === shown),
    );
    // Parsing drops every field that the schema doesn't name.
    const memo = JSON.stringify(memoSchema.parse({ ...result, sha, findings, trial_reports }));
    const line = `<!-- findings ${Buffer.from(memo).toString("base64")} -->`;
    if (line.length <= MOST_MEMO_CHARS) return line;
  }
  return "";
}

/** The findings of the earlier comment whose trials have now run and passed. */
export function fixedSince(
  comment: string,
  result: Result,
  sha: string,
): { sha: string; fixed: FormerFinding[] } | undefined {
  try {
    const memo = memoSchema.parse(JSON.parse(Buffer.from(MEMO.exec(comment)?.[1] ?? "", "base64").toString()));
    // A finding that goes away in a re-run is flaky, not fixed.
    return memo.sha === sha ? undefined : { sha: memo.sha, fixed: formerFindings(result, memo).fixed };
  } catch {
    // There is no memo, or someone has edited it.
    return undefined;
  }
}
