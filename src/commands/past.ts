import { findResults, readResult, readSummary } from "../config/result/file.ts";
import type { Past } from "../results/history.ts";
import { messageOf } from "../core/errors.ts";
import { counted } from "../report/phrases.ts";
import type { VerdictOptions } from "./options.ts";

/** The runs that started before `startedAt` and tested something. Undefined if no comparison is asked for. */
export function readPast(
  { history, whyNoHistory, isHistoryEarlier = false }: VerdictOptions,
  cwd: string,
  startedAt: string,
): Past | undefined {
  if (history === undefined)
    return whyNoHistory === undefined ? undefined : { runs: [], whyNone: whyNoHistory, notes: [] };
  const notes: string[] = [];
  const orSkip = <T>(read: (cwd: string, file: string) => T, file: string): T | undefined => {
    try {
      return read(cwd, file);
    } catch (cause) {
      notes.push(`An earlier result was skipped: ${messageOf(cause).split("\n")[0]}`);
      return undefined;
    }
  };

  const files = findResults(cwd, history);
  const found = files.flatMap((file) => {
    const summary = orSkip(readSummary, file);
    return summary ? [{ ...summary, file }] : [];
  });
  const shards = found.filter(({ shard }) => shard).length;
  if (shards > 0)
    notes.push(`Skipped ${counted(shards, "shard")} in ${history}: shards count only once they are merged.`);
  const runs = found
    .filter(
      ({ shard, score, findings, started_at }) =>
        !shard && (score !== null || findings.length > 0) && (isHistoryEarlier || started_at < startedAt),
    )
    .toSorted((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at));

  // Beside a run of a few scenarios nearly every finding would go uncompared, so it is the base only for want of another.
  const candidates = runs.toReversed().toSorted((a, b) => Number(!!a.only_scenarios) - Number(!!b.only_scenarios));
  const sound = new Set(runs);
  for (const candidate of candidates) {
    const base = orSkip(readResult, candidate.file);
    // A copy of a result is no further run.
    if (base)
      return { runs: [...new Map([...sound].map((run) => [run.started_at, run])).values()], base, whyNone: "", notes };
    sound.delete(candidate);
  }
  const whyNone =
    files.length === 0
      ? (whyNoHistory ?? `There is no result.json in ${history}.`)
      : `No result in ${history} is of an earlier run that tested something.`;
  return { runs: [], whyNone, notes };
}
