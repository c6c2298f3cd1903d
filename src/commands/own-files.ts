// Which files of an output folder are ours to replace, and which are another's under one of our names.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, normalize, sep } from "node:path";
import { UsageError } from "../core/errors.ts";
import { isTable } from "../core/json.ts";
import { MANIFEST, type Manifest } from "./manifest.ts";
import { intactTrace, TRACE_NAME } from "./trace-text.ts";

/** What each report has held in every version. */
const MARKS: Record<string, RegExp> = {
  "result.json": /"plan_sha256"/,
  "junit.xml": /^<\?xml[^>]*>\s*<testsuites [^>]*\bname="chaos-action"/,
  "summary.md": /^## \S+ Chaos test (passed|failed|inconclusive)/,
  "report.html": /^<!doctype html>\n<html lang="en"><head>.{0,1000}<title>Chaos test /s,
  "evidence.md": /^# Resilience test evidence\n\nThis is a record of what one run tested/,
};

/** All that an output folder may hold beside its traces and logs. */
export const REPORT_FILES = Object.keys(MARKS);

const FOLDERS = ["traces", "logs"];
const LOG_NAME = /^(error|[a-f][\da-f]{7})-[\w.-]+\.log$/;
const MOST_NAMED = 5;

/** The paths that are ours. It throws if another's file has one of our names, and changes nothing. */
export function ownFiles(dir: string, manifest: Manifest): string[] {
  const statsOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(join(dir, path), { throwIfNoEntry: false });
  const folders = FOLDERS.filter((name) => statsOf(name)?.isDirectory());
  const paths = [
    ...[...REPORT_FILES, ...FOLDERS].filter((name) => statsOf(name) && !folders.includes(name)),
    ...folders.flatMap((folder) => readdirSync(join(dir, folder)).map((name) => `${folder}/${name}`)),
  ];
  const files = paths.filter((path) => statsOf(path)?.isFile());
  const own = new Set(
    manifest.state === "missing" ? knownByContent(dir, files) : files.filter((path) => manifest.owns(path)),
  );
  // A whole trace that we do not list is a `trace_dir` copy, or one that the user keeps here.
  const foreign = paths.filter((path) => hasOurName(path) && !own.has(path) && !isWholeTrace(join(dir, path)));
  if (manifest.state === "foreign") foreign.push(MANIFEST);
  if (foreign.length > 0) throw foreignFilesError(dir, foreign, manifest);
  return [...own];
}

export function foreignFilesError(dir: string, paths: string[], manifest: Manifest): UsageError {
  const described = paths.slice(0, MOST_NAMED).map((path) => {
    if (lstatSync(join(dir, path)).isSymbolicLink()) return `${path} is a link`;
    return manifest.lists(path) ? `${path} has changed since we wrote it` : `${path} is not ours`;
  });
  if (paths.length > MOST_NAMED) described.push(`${paths.length - MOST_NAMED} more are not ours`);
  return new UsageError(
    `${dir}: ${described.join(", ")}. We replace only files that we wrote, so move ${paths.length > 1 ? "them" : "it"} away, or choose another folder with --out.`,
  );
}

export function isWholeTrace(file: string): boolean {
  if (!TRACE_NAME.test(basename(file)) || !lstatSync(file).isFile()) return false;
  return intactTrace(basename(file), readFileSync(file, "utf8")) !== undefined;
}

function hasOurName(path: string): boolean {
  if (path.startsWith("traces/")) return TRACE_NAME.test(basename(path));
  return !path.startsWith("logs/") || LOG_NAME.test(basename(path));
}

/** For a folder with no manifest. */
function knownByContent(dir: string, files: string[]): string[] {
  const textOf = (path: string): string => readFileSync(join(dir, path), "utf8");
  const named = files.includes("result.json") ? namedByResult(textOf("result.json")) : undefined;
  const reports = named ? REPORT_FILES.filter((name) => files.includes(name) && MARKS[name]!.test(textOf(name))) : [];
  const traces = files.filter((path) => {
    if (!path.startsWith("traces/")) return false;
    if (!TRACE_NAME.test(basename(path))) return named?.has(path);
    const trace = intactTrace(basename(path), textOf(path));
    const copies = trace?.compose.trace_dir;
    return trace && !(copies && `${join(dir, "traces")}${sep}`.endsWith(normalize(`${sep}${copies}${sep}`)));
  });
  // A log has no mark, and released versions left those of earlier runs, which the last result does not name.
  const wasUsed = named !== undefined || traces.length > 0;
  const wasMadeByUs =
    wasUsed &&
    lstatSync(join(dir, ".gitignore"), { throwIfNoEntry: false })?.isFile() &&
    textOf(".gitignore") === "*\n";
  const isEarlierLog = (path: string): boolean | undefined =>
    hasOurName(path) && (path.startsWith("logs/error-") ? wasMadeByUs : wasUsed);
  const logs = files.filter((path) => path.startsWith("logs/") && (named?.has(path) || isEarlierLog(path)));
  return [...reports, ...traces, ...logs];
}

/** The traces and logs of a result. Undefined if the text is no result of ours. */
function namedByResult(text: string): Set<unknown> | undefined {
  try {
    const result: unknown = JSON.parse(text);
    if (!isTable(result) || !("plan_sha256" in result && "trial_reports" in result)) return undefined;
    return new Set([result.traces, result.log_files].flat());
  } catch {
    return undefined;
  }
}
