import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { TomlError } from "smol-toml";
import type { z } from "zod";
import { messageOf, UsageError } from "../core/errors.ts";
import { dateProblem, explainIssues, type Path, type Problem } from "./problems.ts";
import { datesIn, parseToml, withDoubles } from "../compat/ordeal/toml.ts";
import { MOST_LEVELS, parseYaml, type Position, TOO_DEEP, YamlError } from "./yaml.ts";

const MOST_BYTES = 2 ** 20;
const MOST_PROBLEMS_SHOWN = 20;

/** A file that a user wrote, which can say where each of its values stands. */
export type Document = {
  value: unknown;
  /** The same, with each number and boolean as the text that spells it: `1.10` and `007` are not 1.1 and 7. */
  spelt?: unknown;
  /** Only TOML has them. */
  mayHoldDates?: boolean;
  /** `file:line:column`, or as much of that as is known. */
  locate(path: Path): string;
};

/** Reads YAML or JSON, or TOML if the name says so. `shownAs` is the file's name in messages. */
export function readDocument(file: string, shownAs: string = file): Document {
  // To the parsers a bare CR ends no line, so one comment would swallow the whole file.
  const text = readText(file, shownAs, MOST_BYTES).replace(/\r\n?/g, "\n");
  if (file.toLowerCase().endsWith(".toml")) return tomlDocument(text, shownAs);
  if (file.toLowerCase().endsWith(".json")) checkJson(text, shownAs);
  const document = yamlDocument(text, shownAs);
  checkNesting(document.value, shownAs);
  return document;
}

export function checkNesting(value: unknown, shownAs: string, depth: number = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth === MOST_LEVELS) throw new UsageError(`${shownAs}: ${TOO_DEEP}`);
  for (const item of Object.values(value)) checkNesting(item, shownAs, depth + 1);
}

/** The document's value (or the part of it `at` a path) as the schema types it, or an error that lists every problem. */
export function parseAs<T>(
  document: Document,
  schema: z.ZodType<T>,
  value: unknown = document.value,
  at: Path = [],
): T {
  const parsed = schema.safeParse(value, { reportInput: true });
  const dates = document.mayHoldDates
    ? datesIn(value)
        .slice(0, MOST_PROBLEMS_SHOWN)
        .map((path) => ({ path, message: dateProblem(schema, path) }))
    : [];
  if (dates.length > 0) throw problemsError(document, dates, at);
  if (parsed.success) return parsed.data;
  throw problemsError(document, explainIssues(parsed.error.issues, schema), at);
}

export function problemsError(document: Document, problems: Problem[], at: Path = []): UsageError {
  const lines = problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ path, message }) => {
    const whole = [...at, ...path];
    const name = whole
      .map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`))
      .join("")
      .replace(/^\./, "");
    return `${document.locate(whole)}  ${name === "" ? "" : `${name}: `}${message}`;
  });
  if (problems.length > lines.length) lines.push(`...and ${problems.length - lines.length} more.`);
  return new UsageError(lines.join("\n"));
}

export function readText(file: string, shownAs: string, mostBytes: number): string {
  let bytes: Buffer;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new Error("no such file. Check the path.");
    if (stats.isDirectory()) throw new Error("this is a folder. Name a file in it.");
    // A device has no size, and may have no end.
    if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new Error("this is a device. Name a file.");
    if (stats.size > mostBytes) throw new Error(`the file is larger than the limit of ${mostBytes / 2 ** 20} MiB.`);
    bytes = readFileSync(file);
  } catch (cause) {
    throw new UsageError(`${shownAs}: ${messageOf(cause)}`, { cause });
  }
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return text;
  throw new UsageError(`${shownAs}:${lineAt(text, text.indexOf("\ufffd"))}  this is not UTF-8 text. Save it as UTF-8.`);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** For a file that we wrote, which can only have been damaged on its way. `noun` says what it is. */
export function parseJson(
  text: string,
  shownAs: string,
  noun: string,
  parse: (text: string) => unknown = JSON.parse,
): unknown {
  try {
    return parse(text);
  } catch (cause) {
    const reason = messageOf(cause).replace(/\s+/g, " ");
    const offset = Number(/position (\d+)/.exec(reason)?.[1]);
    const what =
      reason.includes("end of JSON") || offset >= text.trimEnd().length
        ? `is cut off at line ${lineAt(text, text.length)}`
        : `is not JSON: ${reason.replace(/position \d+.*/, `line ${lineAt(text, offset)}`)}`;
    throw new UsageError(`${shownAs}  the ${noun} ${what}. Copy or download it again.`, { cause });
  }
}

/** JSON is read as YAML, which would take an empty file for no settings, and a comment for a part of the next key. */
function checkJson(text: string, shownAs: string): void {
  if (text.trim() === "") throw new UsageError(`${shownAs}: the file is empty. Copy or export it again.`);
  if (!/^\s*[[{/]/.test(text)) return;
  const comment = text
    .matchAll(/"(?:[^"\\\n]|\\.)*"?|(?<![\w:/])\/[/*]|(?<=\d|true|false|null)\/[/*]/g)
    .find(([token]) => token.startsWith("/"));
  if (!comment) return;
  const column = comment.index - text.lastIndexOf("\n", comment.index);
  throw new UsageError(`${shownAs}:${lineAt(text, comment.index)}:${column}  JSON has no comments. Remove this one.`);
}

function yamlDocument(text: string, shownAs: string): Document {
  const at = ({ line, col }: Position): string => `${shownAs}:${line}:${col}`;
  try {
    const parsed = parseYaml(text);
    return { value: parsed.value, spelt: parsed.spelt, locate: (path) => at(parsed.positionOf(path)) };
  } catch (cause) {
    if (!(cause instanceof YamlError)) throw cause;
    throw new UsageError(`${at(cause.position)}  ${cause.message}${hintFor(text, cause.position.line)}`, { cause });
  }
}

function tomlDocument(text: string, shownAs: string): Document {
  try {
    const { value, spelt } = parseToml(text);
    checkNesting(value, shownAs);
    return {
      value: withDoubles(value),
      spelt,
      mayHoldDates: true,
      locate: (path) => `${shownAs}:${tomlLine(text.split("\n"), path) + 1}`,
    };
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    throw new UsageError(
      `${shownAs}:${cause.line}:${cause.column}  ${cause.message.split("\n")[0]}.${hintFor(text, cause.line)}`,
      { cause },
    );
  }
}

/** What a parser's own message leaves out about the line that it stopped at. */
function hintFor(text: string, lineNumber: number): string {
  const line = text.split("\n")[lineNumber - 1] ?? "";
  if (line.startsWith("```")) return " The line is a Markdown fence. Remove it, and its twin at the end.";
  if (/^\s*\/\//.test(line)) return " A comment starts with #, and not with //.";
  if (line.includes("\u00a0")) return " The line holds a no-break space. Type a plain one.";
  return /\{\w+\}/.test(line) ? " A value that holds {braces} may need quotes." : "";
}

/** The TOML parser keeps no positions, so this follows the path down the lines; an index counts repeated `[[tables]]`. */
function tomlLine(lines: string[], path: Path): number {
  let line = 0;
  for (const [depth, key] of path.entries()) {
    if (typeof key === "number") continue;
    const names = (text: string): boolean =>
      text
        .replace(/[#=].*/s, "")
        .split(/[\s"'.[\]]+/)
        .filter(Boolean)
        .at(-1) === key;
    const matches = lines.flatMap((text, index) => (index >= line && names(text) ? [index] : []));
    const next = path[depth + 1];
    line = matches[typeof next === "number" ? next : 0] ?? matches[0] ?? line;
  }
  return line;
}
