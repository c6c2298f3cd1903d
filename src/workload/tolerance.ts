import type { Json, Request } from "../core/config.ts";
import { isSameJson, parseAnswer } from "../core/exact-number.ts";
import type { FailureKind } from "../core/failure.ts";
import { jsonPath } from "../core/json-path.ts";
import { type OutputPart, pythonPattern, type Tolerance } from "../core/tolerance.ts";
import { asText, renderJson, renderText, type Scope, TemplateError } from "./render.ts";

/** An answer as Chaos Toolkit shows it to a tolerance. */
export type ToolkitOutput = Partial<Record<OutputPart, Json>>;

type Answered = { status: number; headers: Record<string, string>; text: string; stderr?: string };
type Verdict = { passed: boolean; message: string; expected?: Json; found?: Json };

export function toolkitOutput({ run }: Request, { status, headers, text, stderr = "" }: Answered): ToolkitOutput {
  if (run !== undefined) return { status, stdout: text, stderr };
  return { status, headers, body: /^application\/json\b/i.test(headers["content-type"] ?? "") ? parsed(text) : text };
}

/** A server error is no wrong value, whichever part of the answer showed it. */
export function missKind({ run, tolerance }: Request, status: number): FailureKind {
  const isStatus =
    tolerance?.type === "status" || (tolerance && "target" in tolerance && tolerance.target === "status");
  if (run !== undefined) return isStatus || status !== 0 ? "unexpected_exit" : "unexpected_stdout";
  return isStatus || status >= 500 ? "unexpected_status" : "unexpected_body";
}

/** A `probe` tolerance takes a request of its own, so it is the client's to judge. */
export function tolerate(
  tolerance: Exclude<Tolerance, { type: "probe" }>,
  request: Request,
  answer: Answered,
  scope: Scope,
): Verdict {
  const output = toolkitOutput(request, answer);
  const textOf = (part: OutputPart): string => (part === "body" ? answer.text : asText(output[part] ?? ""));
  switch (tolerance.type) {
    case "status":
      return {
        passed: tolerance.among.includes(answer.status),
        message: `expected [${tolerance.among.join(", ")}], got ${answer.status}`,
      };
    case "regex": {
      const pattern = renderText(tolerance.pattern, scope);
      return {
        passed: compiled(pythonPattern, pattern).test(textOf(tolerance.target)),
        message: `did not match the pattern in its ${tolerance.target}`,
        expected: pattern,
      };
    }
    case "range": {
      const text = textOf(tolerance.target).trim();
      const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
      return {
        passed: number >= tolerance.from && number <= tolerance.to,
        message: `gave no number from ${tolerance.from} to ${tolerance.to} as its ${tolerance.target}`,
      };
    }
    case "jsonpath": {
      const path = renderText(tolerance.path, scope);
      if (output.headers) output.headers = spelledAsIn(path, answer.headers);
      const part = tolerance.target ? output[tolerance.target]! : (output as Json);
      const found = compiled(jsonPath, path)(typeof part === "string" ? parsed(part) : part);
      // In quotes, so that what is found under a credential's name is kept out of the evidence.
      const at = `at '${tolerance.path}'`;
      if (tolerance.expect) {
        const expected = renderJson(tolerance.expect, scope);
        return { passed: isSameJson(found, expected), message: `differed ${at}`, expected, found };
      }
      if (tolerance.count === undefined) return { passed: found.length > 0, message: `had no match ${at}` };
      return {
        passed: found.length === tolerance.count,
        message: `had another number of matches ${at}`,
        expected: tolerance.count,
        found: found.length,
      };
    }
  }
}

/** What was sound as a template may not be once its values are in. The engine's own message would show them. */
function compiled<T>(compile: (text: string) => T, text: string): T {
  try {
    return compile(text);
  } catch (cause) {
    throw new TemplateError("the tolerance is not valid once its values are filled in", { cause });
  }
}

function parsed(text: string): Json {
  try {
    return parseAnswer(text);
  } catch {
    return text;
  }
}

/** We hold header names in lower case, and a path spells them as the server does. */
function spelledAsIn(path: string, headers: Record<string, string>): Json {
  const spellings = new Map(path.match(/[\w-]+/g)?.map((word) => [word.toLowerCase(), word]));
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [spellings.get(name) ?? name, value]));
}
