import { max } from "simple-statistics";
import type { BaselineSummary } from "./baseline.ts";
import { type Breach, breachOf, deviationOf } from "./deviation.ts";
import { type ProbeSample, spanMsOf, type Summary, summaryOf } from "./samples.ts";

export type Recovery = {
  /** From the heal to the sending of the first sample of the run that lasts. 0 if nothing was amiss; null if no run lasts. */
  recoveryMs: number | null;
  /** The samples from recovery on, or the later half of them all if there was none. */
  settled: Summary;
  /** How far the settled median is above the baseline's; negative when it is quicker. */
  residual: { ms: number; ratio: number } | null;
};

export type RecoverySettings = {
  healedAtMs: number;
  /** How long the run must have lasted. */
  holdMs?: number | undefined;
  /** As for `deviationOf`. */
  comparisons?: number | undefined;
};

export const HOLD_MS = 1000;
const FEWEST_SAMPLES = 5;

/** How many good samples it takes to outweigh one breach. A busy machine makes answers slow, but does not fail them. */
const WEIGHTS: Record<Breach, number> = { latency: 2, error: 10 };

/** Breaches in a row are a relapse, however long all was well before: this many errors, or as many slow answers over `RELAPSE_MS`. */
const RELAPSE_SAMPLES = 3;
const RELAPSE_MS = 1000;

/** When a probe was itself again after a heal. With no baseline, any success is good. Samples from before the heal are ignored. */
export function recoveryOf(
  baseline: BaselineSummary | undefined,
  all: readonly ProbeSample[],
  { healedAtMs, holdMs = HOLD_MS, comparisons = 1 }: RecoverySettings,
): Recovery {
  const samples = all.filter(({ atMs }) => atMs >= healedAtMs);
  const calm = afterTurn(afterRelapses(samples, baseline), baseline);
  const run = afterTrickle(calm, baseline, comparisons);
  const [first] = run;
  const lasts = first !== undefined && run.length >= FEWEST_SAMPLES && spanMsOf(run) >= holdMs;

  const settled = summaryOf(lasts ? run : samples.slice(Math.floor(samples.length / 2)));
  const residual = residualOf(settled, baseline);
  if (!lasts) return { recoveryMs: null, settled, residual };
  return { recoveryMs: run.length === samples.length ? 0 : first.atMs - healedAtMs, settled, residual };
}

function afterRelapses(samples: ProbeSample[], baseline: BaselineSummary | undefined): ProbeSample[] {
  let start = 0;
  let streak = { sinceMs: 0, length: 0, errors: 0 };
  for (const [index, sample] of samples.entries()) {
    if (breachOf(sample, baseline) === undefined) {
      streak = { sinceMs: 0, length: 0, errors: 0 };
      continue;
    }
    if (streak.length++ === 0) streak.sinceMs = sample.atMs;
    if (!sample.ok) streak.errors++;
    const isLong = streak.length >= RELAPSE_SAMPLES && sample.atMs - streak.sinceMs >= RELAPSE_MS;
    if (isLong || streak.errors >= RELAPSE_SAMPLES) start = index + 1;
  }
  return samples.slice(start);
}

/** The turn is the first sample from which the good ones outweigh the breaches at every later moment. */
function afterTurn(samples: ProbeSample[], baseline: BaselineSummary | undefined): ProbeSample[] {
  let [start, credit] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    const breach = breachOf(sample, baseline);
    credit += breach === undefined ? 1 : -WEIGHTS[breach];
    if (credit < 0) [start, credit] = [index + 1, 0];
  }
  return samples.slice(start);
}

/**
 * Breaches too sparse to outweigh the good samples may still be more than chance. They have ended only once the quiet
 * since the last is twice as long as any lull between them.
 */
function afterTrickle(
  samples: ProbeSample[],
  baseline: BaselineSummary | undefined,
  comparisons: number,
): ProbeSample[] {
  const causes = baseline === undefined ? ["error"] : deviationOf(baseline, samples, comparisons).causes;
  const places = samples.flatMap((sample, index) =>
    causes.some((cause) => cause === breachOf(sample, baseline)) ? [index] : [],
  );
  const last = places.at(-1);
  if (last === undefined) return samples;
  const longestLull = max(places.map((place, index) => place - (places[index - 1] ?? place)));
  const quiet = samples.slice(last + 1);
  return quiet.length >= 2 * longestLull ? quiet : [];
}

function residualOf({ latencyMs }: Summary, baseline: BaselineSummary | undefined): Recovery["residual"] {
  if (baseline === undefined || latencyMs === null) return null;
  const ms = latencyMs.p50 - baseline.latencyMs.p50;
  return { ms, ratio: baseline.latencyMs.p50 === 0 ? 0 : ms / baseline.latencyMs.p50 };
}
