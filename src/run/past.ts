import { findResults, readResult } from "../config/result-file.js";
import type { Past } from "../judge/history.js";
import { messageOf } from "../model/errors.js";
import type { Result } from "../model/result.js";
import { counted } from "../report/phrases.js";
import type { VerdictOptions } from "./options.js";

/** The runs that started before `startedAt` and tested something. Undefined if no comparison is asked for. */
export function readPast({ history, whyNoHistory }: VerdictOptions, cwd: string, startedAt: string): Past | undefined {
  if (history === undefined)
    return whyNoHistory === undefined ? undefined : { runs: [], whyNone: whyNoHistory, notes: [] };
  const notes: string[] = [];
  const files = findResults(cwd, history);
  const results = files.flatMap((file): Result[] => {
    try {
      return [readResult(cwd, file)];
    } catch (cause) {
      notes.push(`An earlier result was skipped: ${messageOf(cause).split("\n")[0]}`);
      return [];
    }
  });
  const shards = results.filter(({ shard }) => shard).length;
  if (shards > 0)
    notes.push(`${counted(shards, "shard")} in ${history} skipped: only a whole or merged run is compared with.`);
  const usable = results.filter(({ shard, score, started_at }) => !shard && score !== null && started_at < startedAt);
  // A copy of a result is no further run.
  const runs = [...new Map(usable.map((run) => [run.started_at, run])).values()];
  return {
    runs: runs.toSorted((a, b) => (a.started_at < b.started_at ? -1 : 1)),
    whyNone:
      files.length === 0
        ? (whyNoHistory ?? `There is no result.json in ${history}.`)
        : `No result in ${history} is of an earlier, whole run that tested something.`,
    notes,
  };
}
