import { formatDuration } from "../core/duration.ts";
import type { Accuracy, Commit, RunHistory, RunPoint, ScenarioHistory, Standing, Trend } from "../core/run-history.ts";
import type { Result } from "../core/result.ts";
import { capitalised, counted } from "./phrases.ts";

export const STANDING_WORDS: Record<Standing, string> = { new: "new", known: "known", unreached: "not compared" };

export const STANDING_MEANINGS: Record<Standing, string> = {
  new: "the base does not have it",
  known: "the base has it too",
  unreached: "the base has no result for a trial that shows it, so it may be older than this change",
};

export function commitPhrase({ sha, dirty }: Commit): string {
  return `${sha.slice(0, 7)}${dirty ? " with uncommitted changes" : ""}`;
}

export function timePhrase(instant: string): string {
  return `${instant.slice(0, 10)} ${instant.slice(11, 16)} UTC`;
}

/** Such as "down 0.82 from the base's 5". Undefined unless both scores are whole. */
export function changePhrase({ history }: Result): string | undefined {
  const change = history?.score_change ?? null;
  if (change === null) return undefined;
  return change === 0
    ? "the same score as the base"
    : `${change > 0 ? "up" : "down"} ${Math.abs(change)} from the base's ${history!.base!.score}`;
}

export function trendPhrase({ direction, runs }: Trend): string {
  return direction ? `${direction} over ${runs} runs` : `too few runs to tell (${runs})`;
}

/** Sentences on the base, the trends and the estimates. They may hold the user's words. */
export function historyLines({ history }: Result): string[] {
  if (!history) return [];
  if (!history.base) return [`${history.why_no_base} With no base, every finding is new.`, ...history.notes];
  return [
    baseSentence(history.base, history),
    `Score trend: ${trendPhrase(history.score_trend)}.`,
    ...(history.accuracy.estimates > 0 ? [`${capitalised(accuracyPhrase(history.accuracy))}, over all runs.`] : []),
    ...history.scenarios.flatMap(scenarioSentence),
    ...history.notes,
  ];
}

function baseSentence({ started_at, commit, score, is_whole }: RunPoint, { score_change }: RunHistory): string {
  const run = `The base is the run of ${timePhrase(started_at)}${commit ? ` at ${commitPhrase(commit)}` : ""}`;
  if (score === null) return `${run}. It has no score to compare with, so no change is given.`;
  const caveat =
    score_change !== null ? "" : ` ${is_whole ? "This run's" : "Its"} score is not whole, so no change is given.`;
  return `${run}, which scored ${score}.${caveat}`;
}

function accuracyPhrase({ estimates, right }: Accuracy): string {
  return `${right} of ${counted(estimates, "estimate")} held`;
}

function scenarioSentence({ name, recoveries, recovery_trend, accuracy, recovery_error_s }: ScenarioHistory): string[] {
  const last = recoveries.at(-1);
  const parts = [
    ...(last ? [`last recovered in ${formatDuration(last.recovery_s)}`, `trend: ${trendPhrase(recovery_trend)}`] : []),
    ...(accuracy.estimates > 0 ? [accuracyPhrase(accuracy)] : []),
    ...(recovery_error_s
      ? [
          `recovery is usually ${formatDuration(Math.abs(recovery_error_s))} ${recovery_error_s > 0 ? "slower" : "faster"} than estimated`,
        ]
      : []),
  ];
  return parts.length > 0 ? [`"${name}": ${parts.join("; ")}.`] : [];
}
