import { lstatSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { findResults, readResult, RESULT_FILE } from "../config/result/file.ts";
import type { UngatedResult } from "../results/conclude.ts";
import { UsageError } from "../core/errors.ts";
import type { Result } from "../core/result.ts";
import { DEFAULT_OUT, type ReportOptions } from "./options.ts";

/** A result that `report` works from. `file` is relative to `cwd`. */
export type ResultSource = { file: string; result: Result };

/** Shards, or one whole result. Among shards, a folder that gives none is no usage error: its job may have died. */
export function readSources(
  { dirs, history, out = DEFAULT_OUT }: ReportOptions,
  cwd: string,
): { sources: [ResultSource, ...ResultSource[]]; problems: string[] } {
  const problems: string[] = [];
  const read: ResultSource[] = [];
  for (const dir of dirs) {
    const holdsHistory = history !== undefined && isUnder(resolve(cwd, history), resolve(cwd, dir));
    const files = findResults(cwd, dir).filter(
      (file) => !holdsHistory || !isUnder(resolve(cwd, file), resolve(cwd, history)),
    );
    if (files.length === 0) problems.push(`${dir}: there is no ${RESULT_FILE} here. Name the output folder of a run.`);
    for (const file of files) {
      try {
        read.push({ file, result: readResult(cwd, file) });
      } catch (cause) {
        if (!(cause instanceof UsageError)) throw cause;
        problems.push(cause.message);
      }
    }
  }

  const shards = read.filter(({ result }) => result.shard);
  const isInOut = ({ file }: ResultSource): boolean => resolve(cwd, file) === resolve(cwd, out, RESULT_FILE);
  // The shards' folders may lie in the output folder, beside an earlier merge that this one replaces.
  const isReplaced = (source: ResultSource): boolean =>
    isInOut(source) && shards.some(({ result }) => result.started_at >= source.result.started_at);
  const wholes = read.filter((source) => !source.result.shard && !isReplaced(source));
  const [first, ...others] = [...wholes, ...shards];
  if (!first || (shards.length === 0 && problems.length > 0)) throw new UsageError(problems.join("\n"));
  if (wholes.length > 0 && others.length > 0)
    throw new UsageError(
      `${first.file} is a whole run, so it cannot be merged with ${others[0]!.file}. Name one run or the shards of one, and give earlier runs with --history.`,
    );
  if (shards.some(isInOut))
    throw new UsageError(`${out} holds a shard, which the merge would replace. Choose another folder with --out.`);
  return { sources: [first, ...others], problems };
}

/** Where each trace and log of a result is to be had, by its path in the result. */
export function locateFiles(
  { traces, log_files, findings, unconfirmed, scenarios, error }: UngatedResult,
  sources: ResultSource[],
  cwd: string,
): { files: Map<string, string>; missing: string[] } {
  const failures = [...findings, ...unconfirmed];
  const traceOf = new Map(failures.map(({ fingerprint, trace }) => [fingerprint, trace]));
  // Each shard that met a bug has logs of the same name. Those of the one whose trace is shown belong with it.
  const isAuthor = ({ result }: ResultSource, path: string): boolean => {
    const name = /^logs\/([^-]+)/.exec(path)?.[1] ?? "";
    return name === "error"
      ? result.error !== null && error?.message.endsWith(result.error.message) === true
      : result.traces.includes(traceOf.get(name) ?? path);
  };
  const named = [...failures.map(({ trace }) => trace), ...scenarios.map(({ trace }) => trace?.path ?? "")];
  const files = new Map<string, string>();
  const missing: string[] = [];
  for (const path of new Set([...traces, ...log_files, ...named.filter(Boolean)])) {
    const holders = sources.filter(({ file }) => isPlainFile(cwd, dirname(file), path));
    const holder = holders.find((source) => isAuthor(source, path)) ?? holders[0];
    if (holder) files.set(path, resolve(cwd, dirname(holder.file), path));
    else missing.push(path);
  }
  return { files, missing };
}

/** A link in an artifact could bring any file of this machine into the output. */
function isPlainFile(cwd: string, folder: string, path: string): boolean {
  const statsOf = (part: string): { isDirectory(): boolean; isFile(): boolean } | undefined => {
    const stats = lstatSync(resolve(cwd, folder, part), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink())
      throw new UsageError(`${join(folder, part)}: this is a link, and we follow none. Put a copy in its place.`);
    return stats;
  };
  return statsOf(dirname(path))?.isDirectory() === true && statsOf(path)?.isFile() === true;
}

function isUnder(path: string, folder: string): boolean {
  return path.startsWith(folder + sep);
}
