import { readdirSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { z } from "zod";
import { messageOf, UsageError } from "../../core/errors.ts";
import { type Result, resultSchema, type RunSummary, runSummarySchema } from "../../core/result.ts";
import { type Document, parseAs, parseJson, readText } from "../document.ts";
import { format1Schema, fromFormat1 } from "./format-1.ts";

export const RESULT_FILE = "result.json";

const MOST_BYTES = 256 * 2 ** 20;
const NOT_SEARCHED = [".git", "node_modules"];

const versionSchema = z.object({ schema_version: z.literal([1, 2]) });

/** `file` is relative to `cwd`. */
export function readResult(cwd: string, file: string): Result {
  const result = parseAs(resultDocument(cwd, file), resultSchema);
  if (result.shard && !result.basis)
    throw new UsageError(`${file}  basis: missing, so this shard cannot be merged. Run it again.`);
  return result;
}

/** It does not keep the trials, which are most of a result. */
export function readSummary(cwd: string, file: string): RunSummary {
  return parseAs(resultDocument(cwd, file), runSummarySchema);
}

/** In today's format, whichever the file has. */
function resultDocument(cwd: string, file: string): Document {
  const value = parseJson(readText(resolve(cwd, file), file, MOST_BYTES), file, "result");
  const document = { value, locate: (): string => file };
  // Another tool's file, or a later version's, would be wrong in every field.
  const isFormat1 = parseAs(document, versionSchema).schema_version === 1;
  return isFormat1 ? { ...document, value: fromFormat1(parseAs(document, format1Schema)) } : document;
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
