import { formatDuration } from "../core/duration.ts";
import type { Dimension, Finding } from "../core/finding.ts";
import type { DimensionScore, OutsideHost, Result, TrialOutcome } from "../core/result.ts";

export const DIMENSION_MEANINGS: Record<Dimension, string> = {
  recovers: "everything works again after the heal",
  keeps_data: "writes read back, and checks hold",
  contains: "the rest of the stack keeps working",
  fails_fast: "every request gets an answer in time",
  stays_calm: "retries and connections stay bounded",
};

export const OUTCOME_WORDS: Record<TrialOutcome, string> = {
  finding: "FINDING",
  same_bug: "same bug",
  weakness: "weakness",
  unconfirmed: "unconfirmed",
  accepted: "accepted",
  passed: "ok",
  not_exercised: "not exercised",
  not_run: "not run",
};

export const OUTSIDE_HINT = "allow_hosts opens one for good, and boot_hosts until the stack is ready";

export function outsidePhrase({ outcome, connections }: OutsideHost): string {
  return connections === 0 ? outcome : `${outcome}, ${counted(connections, "connection")}`;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function replayPhrase({ attempted, reproduced }: Finding["replay"]): string {
  return attempted === 0 ? "not replayed" : `reproduced in ${reproduced} of ${counted(attempted, "replay")}`;
}

/** Rounded down, so that only a dimension with nothing against it shows 100%. */
export function dimensionPercent({ score }: DimensionScore): string {
  return score === null ? "untested" : `${Math.floor(score * 100 + 1e-9)}%`;
}

export function dimensionTally({ score, held, exercised, findings }: DimensionScore): string {
  if (score === null) return "";
  return `${held} of ${counted(exercised, "target")} held${findings === 0 ? "" : `, ${counted(findings, "finding")}`}`;
}

/** The one way to print a score, since it says little without its reach. */
export function scorePhrase(result: Result): string {
  return `${scoreFigure(result)}; ${reachPhrase(result)}`;
}

/** For a page that sets the reach beside it in other type. */
export function scoreFigure(result: Result): string {
  const caveat = partialPhrase(result);
  return `${result.score === null ? "no score" : `score ${result.score}/5`}${caveat ? ` (${caveat})` : ""}`;
}

export function partialPhrase({ partial }: Result): string | undefined {
  return partial ? `the essential trials need a max-time of about ${formatDuration(partial.needs_s)}` : undefined;
}

export function reachPhrase({ reach }: Result): string {
  const { services, services_reached, writes_read_back, checks_run } = reach;
  return [
    services === 0 ? "no service was reached" : `reached ${services_reached} of ${counted(services, "service")}`,
    writes_read_back === 0 ? "no write was read back" : `${counted(writes_read_back, "write")} read back`,
    ...(checks_run === 0 ? [] : [`${counted(checks_run, "check")} run`]),
  ].join("; ");
}

export function effortPhrase({ trials, faults_injected, duration_s, seed }: Result): string {
  const idle = trials.not_exercised === 0 ? "" : ` (${trials.not_exercised} not exercised)`;
  const run = `${trials.run} of ${counted(trials.planned, "trial")} run${idle}`;
  return `${run}, ${counted(faults_injected, "fault")} injected, ${formatDuration(duration_s)}, seed ${seed}`;
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
