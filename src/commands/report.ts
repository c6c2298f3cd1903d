import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { concluded, type UngatedResult } from "../results/conclude.ts";
import { merge, type ShardResult } from "../results/merge.ts";
import type { Finding, Unconfirmed } from "../core/finding.ts";
import type { Result } from "../core/result.ts";
import { Secrets } from "../workload/secrets.ts";
import { checkGate, DEFAULT_OUT, type ReportOptions, type Invocation } from "./options.ts";
import { OutputFolder } from "./output.ts";
import { readPast } from "./past.ts";
import { replayCommand } from "./replay-command.ts";
import { locateFiles, readSources } from "./sources.ts";

/**
 * Merges shards, or takes one whole result; compares, gates, and writes the output folder. With no `out`, a whole result
 * is redrawn where it is. It throws only `UsageError`.
 */
export async function reportResults(
  options: ReportOptions,
  { cwd, command }: Pick<Invocation, "cwd" | "command">,
): Promise<Result> {
  const { sources, problems } = readSources(options, cwd);
  const [first] = sources;
  const isMerge = first.result.shard !== null;
  const out = options.out ?? (isMerge ? DEFAULT_OUT : dirname(first.file));
  const found: UngatedResult = isMerge ? merge(sources.map(({ result }) => result as ShardResult)) : first.result;
  checkGate(options.failOn ?? found.fail_on, options.minScore ?? found.min_score);
  const { files, missing } = locateFiles(found, sources, cwd);

  const { compose_files: composeFiles, error } = found;
  const replayedFromHere = <T extends Finding | Unconfirmed>(failure: T): T =>
    composeFiles
      ? { ...failure, replay_command: replayCommand(failure.trace, { out, composeFiles, command }) }
      : failure;
  const notes = [
    ...found.notes,
    ...(error?.kind === "shards" ? [] : problems),
    ...missing.map((path) => `${path} is named in the result, and is not in its folder.`),
  ];
  const result = concluded(
    {
      ...found,
      fail_on: options.failOn ?? found.fail_on,
      min_score: options.minScore ?? found.min_score,
      findings: found.findings.map(replayedFromHere),
      unconfirmed: found.unconfirmed.map(replayedFromHere),
      error: error?.kind === "shards" ? { ...error, evidence: [...problems, ...error.evidence] } : error,
      notes: [...new Set(notes)],
      traces: found.traces.filter((path) => files.has(path)),
      log_files: found.log_files.filter((path) => files.has(path)),
    },
    readPast(options, cwd, found.started_at),
  );

  // Through a link the folder has another name, and clearing it would lose the traces that are to be copied.
  const isInPlace =
    existsSync(resolve(cwd, out)) &&
    realpathSync(resolve(cwd, out)) === realpathSync(resolve(cwd, dirname(first.file)));
  // All that we copy was masked when it was written.
  using output = new OutputFolder(resolve(cwd, out), undefined, new Secrets(), isInPlace);
  for (const [path, from] of files) output.copy(from, path);
  output.writeResult(result);
  return result;
}
