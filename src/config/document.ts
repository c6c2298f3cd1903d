import { readFileSync, statSync } from "node:fs";
import { parse as parseToml, TomlError } from "smol-toml";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, Scalar, visit } from "yaml";
import type { z } from "zod";
import { messageOf, UsageError } from "../model/errors.js";
import { explainIssues, type Path, type Problem } from "./problems.js";

const MOST_BYTES = 2 ** 20;
const MOST_LEVELS = 64;
const MOST_ALIASES = 1000;
const MOST_PROBLEMS_SHOWN = 20;

/** A file that a user wrote, which can say where each of its values stands. */
export type Document = {
  value: unknown;
  /** The same, with each number and boolean as the text that spells it: `1.10` and `007` are not 1.1 and 7. */
  spelt?: unknown;
  /** `file:line:column`, or as much of that as is known. */
  locate(path: Path): string;
};

/** Reads YAML or JSON, or TOML if the name says so. `shownAs` is the file's name in messages. */
export function readDocument(file: string, shownAs: string = file): Document {
  // To the parsers a bare CR ends no line, so one comment would swallow the whole file.
  const text = readText(file, shownAs, MOST_BYTES).replace(/\r\n?/g, "\n");
  const document = file.toLowerCase().endsWith(".toml") ? tomlDocument(text, shownAs) : yamlDocument(text, shownAs);
  checkNesting(document.value, shownAs);
  return document;
}

export function checkNesting(value: unknown, shownAs: string, depth: number = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth === MOST_LEVELS)
    throw new UsageError(`${shownAs}: values are nested deeper than the limit of ${MOST_LEVELS} levels.`);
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
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${shownAs}: no such file. Check the path.`);
  if (stats.isDirectory()) throw new UsageError(`${shownAs}: this is a folder. Name a file in it.`);
  if (stats.size > mostBytes)
    throw new UsageError(`${shownAs}: the file is larger than the limit of ${mostBytes / 2 ** 20} MiB.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    const reason = cause instanceof TypeError ? "the file is not UTF-8 text. Save it as UTF-8." : messageOf(cause);
    throw new UsageError(`${shownAs}: ${reason}`, { cause });
  }
}

/** For a file that we wrote, which can only have been damaged on its way. `noun` says what it is. */
export function parseJson(text: string, shownAs: string, noun: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = messageOf(cause).replace(/\s+/g, " ");
    const isCutOff =
      reason.includes("end of JSON") || Number(/position (\d+)/.exec(reason)?.[1]) >= text.trimEnd().length;
    const what = isCutOff ? `is cut off at line ${text.split("\n").length}` : `is not JSON: ${reason}`;
    throw new UsageError(`${shownAs}  the ${noun} ${what}. Copy or download it again.`, { cause });
  }
}

function yamlDocument(text: string, shownAs: string): Document {
  const lineCounter = new LineCounter();
  const at = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${shownAs}:${line}:${col}`;
  };
  const parsed = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, stringKeys: true });
  const [error] = parsed.errors;
  if (error) {
    const line = text.split("\n")[lineCounter.linePos(error.pos[0]).line - 1] ?? "";
    throw new UsageError(`${at(error.pos[0])}  ${error.message}.${hintFor(line)}`);
  }
  visit(parsed, {
    // To YAML, an unquoted {id} is a key with no colon and no value. Whoever writes that means the template.
    Map: (_, { flow, items: [only, ...others], anchor, range }) => {
      const name =
        flow && only?.value === null && others.length === 0 && isScalar(only.key) ? String(only.key.value) : "";
      return /^[A-Za-z_]\w*$/.test(name) ? Object.assign(new Scalar(`{${name}}`), { anchor, range }) : undefined;
    },
  });
  let [value, spelt]: unknown[] = [];
  try {
    value = parsed.toJS({ maxAliasCount: MOST_ALIASES });
    // An alias inside its own anchor makes a value with no end, which this refuses.
    JSON.stringify(value);
    visit(parsed, {
      Scalar: (_, node) => {
        if (typeof node.value === "number" || typeof node.value === "boolean") node.value = node.source;
      },
    });
    spelt = parsed.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (cause) {
    throw new UsageError(`${shownAs}: ${messageOf(cause).split("\n")[0]}. Check the file's anchors and aliases.`, {
      cause,
    });
  }
  return { value, spelt, locate: (path) => at(offsetOf(parsed.contents, path, 0)) };
}

function offsetOf(node: unknown, [key, ...rest]: Path, nearest: number): number {
  if (isMap(node)) {
    const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
    if (isNode(pair?.key)) return offsetOf(pair.value, rest, pair.key.range?.[0] ?? nearest);
  }
  if (isSeq(node) && typeof key === "number") {
    const item = node.items[key];
    if (isNode(item)) return offsetOf(item, rest, item.range?.[0] ?? nearest);
  }
  return nearest;
}

function tomlDocument(text: string, shownAs: string): Document {
  try {
    return { value: parseToml(text), locate: (path) => `${shownAs}:${tomlLine(text.split("\n"), path) + 1}` };
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    throw new UsageError(
      `${shownAs}:${cause.line}:${cause.column}  ${cause.message.split("\n")[0]}.${hintFor(text.split("\n")[cause.line - 1] ?? "")}`,
      { cause },
    );
  }
}

/** What a parser's own message leaves out about the line that it stopped at. */
function hintFor(line: string): string {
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
