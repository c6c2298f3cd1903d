import { readdirSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { RunSummary } from "../../model/history.ts";
import { outsideHostsOf } from "../../model/outside-hosts.ts";
import { type Result, scoreRatio } from "../../model/result.ts";
import { type Document, parseAs, parseJson, readText } from "../document.ts";
import { resultSchema } from "./schema.ts";

export const RESULT_FILE = "result.json";

const MOST_BYTES = 256 * 2 ** 20;
const NOT_SEARCHED = [".git", "node_modules"];

const versionSchema = resultSchema.pick({ schema_version: true });
const summarySchema = resultSchema.pick({
  started_at: true,
  commit: true,
  shard: true,
  seed: true,
  score: true,
  partial: true,
  error: true,
  findings: true,
  scenarios: true,
  only_scenarios: true,
});

/** `file` is relative to `cwd`. */
export function readResult(cwd: string, file: string): Result {
  const result = parseAs(resultDocument(cwd, file), resultSchema);
  if (result.shard && !result.basis)
    throw new UsageError(`${file}  basis: missing, so this shard cannot be merged. Run it again.`);
  // Earlier results name the refused hosts, and have no counts.
  const named = result.refused_hosts.map((host) => ({ host, outcome: "refused" as const, connections: 0 }));
  return { ...result, ...outsideHostsOf([...result.outside_hosts, ...named]), score_ratio: scoreRatio(result.score) };
}

/** It neither checks nor keeps the trials, which are most of a result. */
export function readSummary(cwd: string, file: string): RunSummary {
  return parseAs(resultDocument(cwd, file), summarySchema);
}

function resultDocument(cwd: string, file: string): Document {
  const value = parseJson(readText(resolve(cwd, file), file, MOST_BYTES), file, "result");
  const document = { value, locate: (): string => file };
  // Another tool's file, or a later version's, would be wrong in every field.
  parseAs(document, versionSchema);
  return document;
}

/** The results at any depth in a folder, relative to `cwd`. A file stands for itself. Links inside are not followed. */
export function findResults(cwd: string, path: string): string[] {
  const search = (dir: string): string[] =>
    readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return NOT_SEARCHED.includes(entry.name) ? [] : search(join(dir, entry.name));
      return entry.isFile() && entry.name === RESULT_FILE ? [relative(cwd, join(dir, entry.name))] : [];
    });
  try {
    const stats = statSync(resolve(cwd, path), { throwIfNoEntry: false });
    if (!stats) return [];
    return stats.isDirectory() ? search(resolve(cwd, path)).toSorted() : [relative(cwd, resolve(cwd, path))];
  } catch (cause) {
    throw new UsageError(`${path}: it cannot be searched for results (${messageOf(cause)}).`, { cause });
  }
}
